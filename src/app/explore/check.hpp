#pragma once

#include <optional>
#include <string>
#include <vector>

#include "queens/conflicts.hpp"

namespace queens::app {

/// The squares whose row and column have one sum (falling) or one difference (rising).
struct Diagonal {
  Line line = Line::falling_diagonal;
  int number = 0;

  friend bool operator==(const Diagonal&, const Diagonal&) = default;
};

/// Board text from the view's own field.
struct TypeBoard {
  std::string text;
};
/// Lights the diagonal of the table's next number: all sums, then all differences.
struct NextDiagonal {};

struct CheckView {
  std::string text;  ///< The board, as it may be typed.
  std::vector<TableEntry> table;
  std::optional<Diagonal> diagonal;  ///< The one that is lit up on the board and in the table.
  bool heat = false;
  std::string caption;  ///< What the numbers on the board mean.
};

}  // namespace queens::app
