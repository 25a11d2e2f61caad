#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>

#include "app/board_scene.hpp"
#include "app/explore/check.hpp"
#include "app/explore/constructions.hpp"
#include "app/explore/search.hpp"
#include "app/explore/solutions.hpp"
#include "queens/placement.hpp"

// What the four views of Explore have in common. In code a view is an exhibit, to keep it apart from the
// View that the app hands to the screen. An exhibit's whole state is its link: see docs/explore.md.
namespace queens::app {

enum class ExhibitId : std::uint8_t { check, constructions, solutions, search };

/// Sets one key of the link in view. The empty value goes back to the key's default.
struct Choose {
  std::string key;
  std::string value;
};
struct ShowExhibit {
  ExhibitId exhibit;
};
/// Starts or pauses whatever the exhibit can play.
struct TogglePlay {};

using ExploreCommand = std::variant<Choose, ShowExhibit, TogglePlay, TypeBoard, NextDiagonal, PanFigure,
                                    ZoomFigure, ChoosePart, FindSolution, ExportSolutions>;

struct ExploreView {
  ExhibitId exhibit = ExhibitId::check;
  Scene board;                         ///< Of size 0 if the board is too large to play on.
  std::optional<Placement> placement;  ///< What opens in the garden.
  bool playing = false;
  std::variant<CheckView, ConstructionsView, SolutionsView, SearchView> details;
};

}  // namespace queens::app
