#include "count/quadrant.hpp"

#include <bit>
#include <numeric>
#include <utility>

namespace queens::count {
namespace {

constexpr Word used_rows = 0xffff;
constexpr Word outward_rows = used_rows << 16;
constexpr Word inward_rows = used_rows << 32;
static_assert(max_n / 2 <= 16);

}  // namespace

void QuadrantBuilder::build(const Layout& layout, Columns side, Columns top_columns, Side& out) {
  build_quadrant(layout, layout.top, top_columns, out.top);
  build_quadrant(layout, layout.bottom, side ^ top_columns, out.bottom);
}

void QuadrantBuilder::build_quadrant(const Layout& layout, const HalfBoard& half, Columns columns,
                                     Quadrant& out) {
  for (WordList* list : {&partials_.words, &partials_.barred}) {
    list->resize(1);
    list->data()[0] = 0;
  }
  int previous = 0;
  for (Columns rest = columns; rest != 0; rest &= rest - 1) {
    const int column = std::countr_zero(rest);
    step_sideways(column - std::exchange(previous, column));
    add_queen(half, column);
  }

  // A counting sort by row set: each start begins as its group's end, and moves down as the group fills.
  const std::size_t size = partials_.words.size();
  const auto start_for = [&](std::size_t i) -> std::uint32_t& {
    return out.starts[layout.row_set_ranks[partials_.barred.data()[i] & used_rows]];
  };
  out.starts.assign(binomial(layout.half, std::popcount(columns)) + 1, 0);
  for (std::size_t i = 0; i < size; ++i) ++start_for(i);
  std::partial_sum(out.starts.begin(), out.starts.end(), out.starts.begin());
  out.words.resize(size);
  for (std::size_t i = 0; i < size; ++i) out.words.data()[--start_for(i)] = partials_.words.data()[i];
}

void QuadrantBuilder::step_sideways(int columns) {
  Word* const barred = partials_.barred.data();
  for (std::size_t i = 0, size = partials_.barred.size(); i < size; ++i) {
    barred[i] = (barred[i] & used_rows) | ((barred[i] & outward_rows) << columns & outward_rows) |
                ((barred[i] & inward_rows) >> columns & inward_rows);
  }
}

/// Extends each placement in every way. Always storing, and moving on only if the queen fits, avoids a
/// branch that could not be predicted.
void QuadrantBuilder::add_queen(const HalfBoard& half, int column) {
  const Word* const words = partials_.words.data();
  const Word* const barred = partials_.barred.data();
  const std::size_t size = partials_.words.size();
  std::size_t kept = 0;
  for (Rows open = half.open[column]; open != 0; open &= open - 1) {
    const int row = std::countr_zero(open);
    const Word queen = half.words[column][row];
    const Word lines = Word{0x1'0001'0001} << row;
    extended_.words.make_room(kept + size);
    extended_.barred.make_room(kept + size);
    Word* const new_words = extended_.words.data();
    Word* const new_barred = extended_.barred.data();
    for (std::size_t i = 0; i < size; ++i) {
      const Word before = barred[i];
      new_words[kept] = words[i] | queen;
      new_barred[kept] = before | lines;
      kept += (before & lines) == 0 ? 1 : 0;
    }
  }
  extended_.words.resize(kept);
  extended_.barred.resize(kept);
  std::swap(partials_, extended_);
}

}  // namespace queens::count
