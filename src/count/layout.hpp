#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "count/plan.hpp"
#include "count/word.hpp"

namespace queens::count {

/// Bit d stands for the row of a half that has d rows between it and the middle.
using Rows = std::uint32_t;

/// One half of the board, as the quadrant tables see it.
struct HalfBoard {
  /// By column, the rows on which a queen may stand.
  std::array<Rows, max_n> open{};
  /// By column and row, the word of a queen there.
  std::array<std::array<Word, max_n / 2>, max_n> words{};
};

/// Which bit of a word stands for which diagonal, for one size of board and one middle queen.
/// On an even board the two highest bits of the key are the main diagonals.
struct Layout {
  Layout(int n, int offset);

  /// Closes every square that `open` lacks.
  void keep_only(const OpenRows& open, int n);

  int half;
  Widths widths;
  HalfBoard top;
  HalfBoard bottom;
  /// For each set of rows, how many sets of the same size are smaller.
  std::vector<std::uint16_t> row_set_ranks;
};

}  // namespace queens::count
