#include <catch2/catch_test_macros.hpp>

#include "app/visit.hpp"

namespace queens::app {
namespace {

using scene::Labels;
using scene::Pieces;
using scene::Squares;

const Scene& scene_in(const Visit& visit) {
  if (visit.view().mode == ModeId::puzzle) return visit.screen<PuzzleView>().board;
  if (visit.view().mode == ModeId::explore) return visit.screen<ExploreView>().board;
  return visit.screen<GardenView>().board;
}

TEST_CASE("A link's look holds in every mode, survives a reload and is never saved", "[look]") {
  const scene::Look asked{Pieces::people, Labels::chess, Squares::plain};
  Visit visit("n=5&pieces=people&squares=plain&labels=chess&shade=1");
  for (const ModeId mode : {ModeId::puzzle, ModeId::explore, ModeId::garden}) {
    visit.send(SwitchMode{mode});
    CHECK(scene_in(visit).look == asked);
    CHECK(scene_in(visit).shade_attacked);
    CHECK(scene_in(Visit(visit.address, visit.storage)).look == asked);
    CHECK(scene_in(Visit(visit.view().link)).look == asked);
  }
  Preferences turned = visit.screen<GardenView>().look;
  turned.turn = 1;
  visit.send(SetLook{turned});
  visit.send(ChooseLook{{.squares = Squares::chess}});
  CHECK(scene_in(visit).look == scene::Look{Pieces::people, Labels::chess, Squares::chess});
  CHECK(Visit("", visit.storage).view().preferences == Preferences{.turn = 1, .squares = Squares::chess});
}

TEST_CASE("Puzzles and Explore show queens until somebody chooses people", "[look]") {
  Visit visit("", {{"preferences", "queens-garden 1 preferences\nview 0 1 0 0\nnames Mei\nend\n"}});
  CHECK_FALSE(visit.has_notice());
  CHECK(scene_in(visit).look.pieces == Pieces::people);
  for (const char* link : {"mode=puzzle&n=5&seed=1", "mode=explore&view=check"})
    CHECK(scene_in(Visit(link, visit.storage)).look.pieces == Pieces::queens);

  visit.send(ChooseLook{{.pieces = Pieces::people}});
  const Visit puzzle("mode=puzzle&n=5&seed=1", visit.storage);
  CHECK(scene_in(puzzle).look.pieces == Pieces::people);
  CHECK(scene_in(Visit(puzzle.view().link)).look.pieces == Pieces::people);
  CHECK(scene_in(Visit("mode=puzzle&n=5&seed=1&pieces=queens", visit.storage)).look.pieces == Pieces::queens);
}

TEST_CASE("Sentences and accessible names follow the labels, and data does not", "[look]") {
  for (const auto& [labels, square] : {std::pair{"0", "column 2, row 3"},
                                       {"1", "column 3, row 4"},
                                       {"chess", "c4"},
                                       {"none", "column 2, row 3"}}) {
    Visit visit(cat("n=5&labels=", labels));
    visit.send(Tap{{2, 3}});
    CHECK(visit.says(cat("Ana is on ", square, '.')));
    CHECK(scene::square_label(scene_in(visit), {2, 3}) == cat(square, ", queen Ana"));
    CHECK(visit.view().link == cat("board=_,_,3,_,_&labels=", labels));
    CHECK(game::square_words({2, 3}) == "column 2, row 3");
  }
  const game::LabelsInForce chess(Labels::chess);
  CHECK(game::square_words({25, 0}) == "z1");
  CHECK(game::square_words({26, 63}) == "aa64");
  CHECK(game::column_label(702) == "aaa");
}

TEST_CASE("A wrong look is named, and the rest of the link opens", "[look]") {
  const Visit visit("n=6&squares=marble&labels=1");
  CHECK(visit.says("Its squares must be garden, chess or plain."));
  CHECK(scene_in(visit).n == 6);
  CHECK(scene_in(visit).look.labels == Labels::from_one);
}

TEST_CASE("The visitor's theme is saved, and takes over from the address's", "[look]") {
  Visit visit("", {}, "theme=dark");
  CHECK(visit.view().look.theme == ThemeChoice::dark);
  visit.send(ChooseTheme{ThemeChoice::light});
  CHECK(visit.view().look.theme == ThemeChoice::light);
  CHECK(Visit("", visit.storage).view().look.theme == ThemeChoice::light);
}

}  // namespace
}  // namespace queens::app
