#include <catch2/catch_test_macros.hpp>

#include "app/random_commands.hpp"
#include "app/saves_support.hpp"

namespace queens::app {
namespace {

Visit visit_without_extras(const std::string& fragment = "", Storage saved = {},
                           const std::string& query = "") {
  return Visit(fragment, std::move(saved), query, {}, Visit::Start::without_extras);
}

long downloads_of(const Visit& visit) {
  return std::count_if(visit.outgoing.begin(), visit.outgoing.end(),
                       [](const Effect& effect) { return std::holds_alternative<LoadExtras>(effect); });
}

}  // namespace

TEST_CASE("games, exports and imports need no extras, and keep what the extras saved", "[extras]") {
  Visit earlier("mode=count&n=6");
  earlier.send(StartCount{});
  earlier.send(SwitchMode{ModeId::explore});
  earlier.send(ShowExhibit{ExhibitId{2}});
  const std::string file = exported_by(earlier);

  Visit visit = visit_without_extras();
  visit.send(Import{file});
  CHECK(exported_by(visit) == file);
  visit.send(AskHint{});
  visit.send(SwitchMode{ModeId::puzzle});
  visit.send(Paste{"1 3 0 2"});
  CHECK(downloads_of(visit) == 0);
}

TEST_CASE("what follows a request for the extras waits for them, in order", "[extras]") {
  Visit visit = visit_without_extras("n=5", {}, "embed");
  visit.send(Open{"mode=explore&view=check&n=4"});
  visit.send(HostCommand{HostCommand::Kind::board, "1 3 0 2"});
  CHECK(downloads_of(visit) == 1);
  CHECK(visit.view().wait == ExtrasWait::brief);
  CHECK(visit.screen<GardenView>().board.n == 5);
  visit.wait(1);
  CHECK(visit.view().wait == ExtrasWait::slow);

  visit.deliver_extras();
  CHECK(visit.view().wait == ExtrasWait::none);
  CHECK(visit.screen<ExploreView>().board.pieces.size() == 4);
}

TEST_CASE("a download that fails or is called off leaves the game, and can be tried again", "[extras]") {
  Visit visit = visit_without_extras("board=1,_,_,_");
  visit.send(SwitchMode{ModeId::explore});
  visit.send(ExtrasFailed{});
  CHECK(visit.says("could not be downloaded"));

  visit.send(ShowSheet{SheetId::share});
  visit.wait(1);
  visit.send(ShowSheet{});
  visit.send(Tap{{1, 3}});
  CHECK(downloads_of(visit) == 2);
  visit.deliver_extras();
  CHECK(visit.view().sheet == SheetId::none);
  CHECK(visit.screen<GardenView>().board.pieces.size() == 2);
}

TEST_CASE("a random player never comes to a screen whose code is missing", "[extras]") {
  RandomCommands commands(1);
  Visit visit = visit_without_extras();
  for (int step = 0; step < 3000; ++step) {
    visit.send(commands.next(visit.view(), 8));
    CAPTURE(step);
    REQUIRE(tab_of(visit.view().mode) != ModeId::explore);
    REQUIRE_FALSE(is_sharing(visit.view().sheet));
    if (step % 3 == 0) visit.send(ExtrasFailed{});
  }
  CHECK(downloads_of(visit) > 20);
}

}  // namespace queens::app
