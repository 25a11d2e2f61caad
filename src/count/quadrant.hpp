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
  Columns top_columns = 0;
  Quadrant top;
  Quadrant bottom;
};

/// Builds quadrant tables by backtracking, and keeps its scratch space for the next one.
class QuadrantBuilder {
 public:
  void build(const Layout& layout, Columns side, Columns top_columns, Side& out);

 private:
  /// A placement on the first few columns, and the rows that it attacks diagonally in the last of them.
  struct Partial {
    Word word;
    std::uint16_t rows;
    std::uint16_t outward;
    std::uint16_t inward;
  };

  void build_quadrant(const Layout& layout, const HalfBoard& half, Columns columns, Quadrant& out);
  void extend(const HalfBoard& half, int column, int gap);

  std::vector<Partial> partials_;
  std::vector<Partial> extended_;
};

}  // namespace queens::count
