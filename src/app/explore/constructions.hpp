#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/explore/window.hpp"

namespace queens::app {

/// Moves the window over a large board by some squares.
struct PanFigure {
  int columns;
  int rows;
};
/// Halves or doubles the window. Going in, it aims at the queen nearest to `at`, or to the middle.
struct ZoomFigure {
  bool in;
  std::optional<Square> at;
};
/// Chooses the solution of the product's part that holds the column in focus.
struct ChoosePart {
  int choice;
};

struct ConstructionsView {
  const game::Figure* figure = nullptr;
  game::Window window;
  int drawn = 0;            ///< How many columns have their queen so far.
  int column = 0;           ///< The one in focus.
  std::string working;      ///< The formula worked out for the column in focus.
  std::string family;       ///< How many solutions this rule gives.
  std::vector<int> blocks;  ///< The p that a product of this size may have.
  int working_size = 0;     ///< The next size at which a rule that fails here works; else 0.
};

}  // namespace queens::app
