#include "count/quadrant.hpp"

#include <bit>
#include <numeric>

namespace queens::count {

void QuadrantBuilder::build(const Layout& layout, Columns side, Columns top_columns, Side& out) {
  out.top_columns = top_columns;
  build_quadrant(layout, layout.top, top_columns, out.top);
  build_quadrant(layout, layout.bottom, side ^ top_columns, out.bottom);
}

void QuadrantBuilder::build_quadrant(const Layout& layout, const HalfBoard& half, Columns columns,
                                     Quadrant& out) {
  partials_.assign(1, {});
  int previous = 0;
  for (Columns rest = columns; rest != 0; rest &= rest - 1) {
    const int column = std::countr_zero(rest);
    extend(half, column, column - previous);
    previous = column;
  }

  // A counting sort by row set: each start begins as its group's end, and moves down as the group fills.
  out.starts.assign(binomial(layout.half, std::popcount(columns)) + 1, 0);
  for (const Partial& placement : partials_) ++out.starts[layout.row_set_ranks[placement.rows]];
  std::partial_sum(out.starts.begin(), out.starts.end(), out.starts.begin());
  out.words.resize(partials_.size());
  for (const Partial& placement : partials_) {
    out.words.data()[--out.starts[layout.row_set_ranks[placement.rows]]] = placement.word;
  }
}

/// Adds a queen in `column`, `gap` columns after the last one, to each placement in every way.
void QuadrantBuilder::extend(const HalfBoard& half, int column, int gap) {
  extended_.clear();
  for (const Partial& partial : partials_) {
    const Rows outward = Rows{partial.outward} << gap;
    const Rows inward = Rows{partial.inward} >> gap;
    for (Rows free = half.open[column] & ~(partial.rows | outward | inward); free != 0; free &= free - 1) {
      const Rows row = free & -free;
      extended_.push_back({partial.word | half.words[column][std::countr_zero(row)],
                           static_cast<std::uint16_t>(partial.rows | row),
                           static_cast<std::uint16_t>(outward | row),
                           static_cast<std::uint16_t>(inward | row)});
    }
  }
  partials_.swap(extended_);
}

}  // namespace queens::count
