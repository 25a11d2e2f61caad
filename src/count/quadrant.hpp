#pragma once

#include <cstdint>
#include <vector>

#include "count/layout.hpp"
#include "count/word_list.hpp"

namespace queens::count {

/// Every placement of one queen on each of some columns of a half, in groups by the rows that they use.
/// The groups are in increasing order of their row sets, so a group's complement is as far from the end of
/// the other side's table as the group is from the start of its own.
struct Quadrant {
  WordList words;
  /// Group i is words[starts[i]] up to words[starts[i + 1]].
  std::vector<std::uint32_t> starts;
};

/// The tables for one side of the board, once the top half has chosen its columns there.
struct Side {
  Quadrant top;
  Quadrant bottom;
};

/// Builds quadrant tables a column at a time, and keeps its scratch space for the next one.
class QuadrantBuilder {
 public:
  void build(const Layout& layout, Columns side, Columns top_columns, Side& out);

 private:
  /// Placements on the first few columns. Beside each word are the rows that it bars in the next column:
  ///
  ///      bits 32 and up               16 to 31                     0 to 15
  ///     [ along inward diagonals    | along outward diagonals    | rows in use ]
  struct Partials {
    WordList words;
    WordList barred;
  };

  void build_quadrant(const Layout& layout, const HalfBoard& half, Columns columns, Quadrant& out);
  void step_sideways(int columns);
  void add_queen(const HalfBoard& half, int column);

  Partials partials_;
  Partials extended_;
};

}  // namespace queens::count
