#include <catch2/catch_test_macros.hpp>
#include <fstream>
#include <sstream>

#include "app/garden/garden.hpp"
#include "app/visit.hpp"

namespace queens::app {
namespace {

std::string exported_by(Visit& visit) {
  visit.send(ExportProgress{});
  return visit.last<Download>().text;
}

bool keeps_text(const Storage& storage, const std::string& text) {
  for (const auto& [key, value] : storage) {
    if (value == text) return true;
  }
  return false;
}

}  // namespace

TEST_CASE("every move is saved with its history") {
  Visit first;
  first.send(Tap{{0, 1}});
  first.send(Resize{6});
  first.send(Tap{{2, 2}});
  first.send(Undo{});

  Visit second(first.address, first.storage);
  CHECK(second.view().link == first.view().link);
  second.send(Redo{});
  CHECK(second.view().link == "board=_,_,2,_,_,_");
  second.send(Undo{});
  second.send(Undo{});
  CHECK(second.view().link == "board=1,_,_,_");
}

TEST_CASE("a second tab builds on the first tab's moves") {
  Visit first;
  Visit second;
  first.send(Tap{{0, 1}});
  second.send(Restore{"garden", first.storage["garden"]});
  second.send(Tap{{1, 3}});
  CHECK(Visit("", second.storage).view().link == "board=1,3,_,_");
}

TEST_CASE("a damaged or newer save is set aside untouched") {
  const std::pair<std::string, std::string> saves[] = {
      {"queens-garden 2 garden\nend\n", "newer version"},
      {"queens-garden 1 garden\nboard 4\nplayed 0\n", "cut short"},
      {"queens-garden 1 garden\nboard 4\nplayed 1\nmove 4 4 0,0,.,q0\nend\n", "do not lead"},
      {"{\"n\": 4}", "not a Queens Garden save"}};
  for (const auto& [text, cause] : saves) {
    Visit visit("", {{"garden", text}});
    CHECK(visit.says("set aside"));
    CHECK(visit.says(cause));
    visit.send(Tap{{0, 1}});
    CHECK(keeps_text(visit.storage, text));

    Visit later("", visit.storage);
    CHECK(later.view().link == "board=1,_,_,_");
    later.send(ExportSetAside{});
    CHECK(later.last<Download>().text == text);
  }
}

TEST_CASE("a bad save that cannot be copied aside is never overwritten") {
  Visit visit;
  visit.storage["garden"] = "damaged";
  visit.storage_full = true;
  visit.send(Restore{"garden", "damaged"});
  visit.storage_full = false;
  visit.send(Tap{{0, 1}});
  CHECK(visit.storage["garden"] == "damaged");
  CHECK(visit.view().link == "board=1,_,_,_");
}

TEST_CASE("full storage is reported once, and play goes on") {
  Visit visit;
  visit.storage_full = true;
  visit.send(Tap{{0, 1}});
  CHECK(visit.says("cannot save"));
  visit.send(Tap{{1, 3}});
  CHECK_FALSE(visit.says("cannot save"));
  CHECK(visit.view().link == "board=1,3,_,_");
}

TEST_CASE("an import can be undone, and a bad one changes nothing") {
  Visit source;
  source.send(SetPreferences{{.shade_attacked = true}});
  source.send(Resize{9});
  const std::string file = exported_by(source);

  Visit visit;
  visit.send(Tap{{0, 1}});
  const std::string before = exported_by(visit);
  for (const std::string& bad : {file + "queens-garden 1 garden\nend\n", file.substr(0, file.size() - 4),
                                 std::string(), std::string(9 << 20, 'x')}) {
    visit.send(Import{bad});
    CHECK(visit.says("nothing has changed"));
    CHECK(exported_by(visit) == before);
  }
  visit.send(Import{file});
  CHECK(exported_by(visit) == file);

  Visit later("", visit.storage);
  later.send(UndoImport{});
  CHECK(exported_by(later) == before);
}

TEST_CASE("a version 1 file opens whole") {
  std::ostringstream file;
  file << std::ifstream("tests/fixtures/progress-1.txt").rdbuf();
  Visit visit;
  visit.send(Import{file.str()});
  REQUIRE(visit.says("is loaded"));
  CHECK(square_label(visit.screen<GardenView>().board, {1, 3}) == "column 1, row 3, queen مريم");
  CHECK(visit.view().preferences.shade_attacked);
  visit.send(Redo{});
  CHECK(visit.view().link == "board=_,3,_,_,_,_,_,_&shade=1");
  CHECK(visit.screen<GardenView>().board.has({5, 5}, has_mark));
  visit.send(Resize{4});
  CHECK(visit.view().link == "board=1,_,_,_&shade=1");
  visit.send(ResumeLinkedGame{});
  CHECK(visit.view().link == "board=..../.%23../..../Q...&shade=1");
}

}  // namespace queens::app
