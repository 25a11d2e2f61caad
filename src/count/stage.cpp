#include "count/stage.hpp"

#include <array>
#include <bit>
#include <utility>

#include "queens/random.hpp"

namespace queens::count {
namespace {

constexpr auto pascal_triangle = [] {
  std::array<std::array<std::uint16_t, 13>, 13> rows{};
  for (std::size_t n = 0; n < rows.size(); ++n) {
    rows[n][0] = 1;
    for (std::size_t k = 1; k <= n; ++k) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
  }
  return rows;
}();

constexpr Columns only(int column) {
  return Columns{1} << column;
}

/// The subset of `from` with `size` members that comes at `index` in increasing order.
Columns subset_at(Columns from, int size, std::uint32_t index) {
  Columns subset = 0;
  while (size > 0) {
    const Columns highest = std::bit_floor(from);
    from ^= highest;
    const std::uint32_t without_highest = binomial(std::popcount(from), size);
    if (index >= without_highest) {
      index -= without_highest;
      subset |= highest;
      --size;
    }
  }
  return subset;
}

Columns mirror_image(Columns columns, int n) {
  Columns image = 0;
  for (; columns != 0; columns &= columns - 1) {
    image |= only(n - 1 - std::countr_zero(columns));
  }
  return image;
}

}  // namespace

std::uint32_t binomial(int n, int k) {
  return k < 0 || k > n ? 0 : pascal_triangle[n][k];
}

Columns Stage::left_side() const {
  const Columns side = only(n - half()) - 1;
  return n % 2 == 0 ? side : side ^ only(half() - offset);
}

Columns Stage::right_side() const {
  return only(n) - only(n - half());
}

std::uint32_t Stage::left_choices() const {
  return offset == 0 ? binomial(half(), top_left) : binomial(half() - 1, top_left - 1);
}

std::uint32_t Stage::right_choices() const {
  return binomial(half(), half() - top_left);
}

Columns Stage::left_choice(std::uint32_t index) const {
  if (offset == 0) return subset_at(left_side(), top_left, index);
  return only(half()) | subset_at(left_side() ^ only(half()), top_left - 1, index);
}

Columns Stage::right_choice(std::uint32_t index) const {
  return subset_at(right_side(), half() - top_left, index);
}

Split Stage::split(Columns top) const {
  const Columns bottom = (left_side() | right_side()) ^ top;
  // The middle row's and the middle column's queens are never equally far from the centre, or they would
  // share a diagonal. So exactly one of a solution's 8 images has them as the picture shows.
  if (offset > 0) return {top, bottom, 8};

  // Otherwise mirroring the board or exchanging its halves gives a split with as many solutions. The one
  // with the fewest top left queens stands for all. Ties are broken by a scramble rather than by value,
  // which spreads the chosen splits, and so the work, evenly over the stage.
  const auto rank = [this](Columns columns) {
    return std::pair(std::popcount(columns & left_side()), Random(columns).next());
  };
  int same = 1;
  for (const Columns image : {bottom, mirror_image(top, n), mirror_image(bottom, n)}) {
    if (rank(image) < rank(top)) return {top, bottom, 0};
    if (image == top) ++same;
  }
  return {top, bottom, 4 / same};
}

}  // namespace queens::count
