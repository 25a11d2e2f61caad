#include "count/layout.hpp"

#include <bit>
#include <cassert>
#include <cstdlib>

// Coordinates here are doubled and start at the centre, so that they are whole for odd and even n alike:
// x and y run from 1 - n to n - 1 in steps of 2. A diagonal is known by its direction and by the x at which
// it crosses the midline y = 0. It has squares in both halves if that is within n - 2 of the centre.
//
//       \ . . Q . . /      The queen at (x, y) has the rising diagonal that crosses at x - y
//       . . / . \ . .      and the falling one that crosses at x + y.
//       --+-------+--
namespace queens::count {
namespace {

/// More key bits skip more pairs, but leave fewer queries in a bucket. These are the fastest by measurement.
int key_bits_for(int n) {
  // An even board needs two for its main diagonals.
  if (n < 16) return n % 2 == 0 ? 2 : 0;
  constexpr std::array<int, max_n - 15> from_16{4, 0, 6, 5, 9, 8, 11, 10};
  return from_16[n - 16];
}

/// The bit of each diagonal; 0 for one that no other quadrant can reach.
class DiagonalBits {
 public:
  Word& rising(int crossing) { return bits_[crossing + reach][0]; }
  Word& falling(int crossing) { return bits_[crossing + reach][1]; }

 private:
  static constexpr int reach = 2 * max_n;
  std::array<std::array<Word, 2>, 2 * reach> bits_{};
};

/// Fills the key from its highest bit with the most central diagonals, and deals the rest to the fields.
DiagonalBits assign_bits(int n, int offset, Widths& widths) {
  int key_left = widths.key;
  int dealt = 0;
  const auto next_bit = [&] {
    if (key_left > 0) return Word{1} << key_position(--key_left);
    const int field = dealt++ % field_count;
    assert(widths.fields[field] < max_field_bits);
    return Word{1} << field_position(field, widths.fields[field]++);
  };

  DiagonalBits bits;
  for (int crossing = 0; std::abs(crossing) <= n - 2; crossing = crossing > 0 ? -crossing : 2 - crossing) {
    // Nobody else stands on the middle queen's diagonals.
    if (n % 2 == 1 && crossing == -2 * offset) continue;
    bits.rising(crossing) = next_bit();
    bits.falling(crossing) = next_bit();
  }
  // From the top of the middle column to the right end of the middle row.
  if (n % 2 == 1) bits.falling(n - 1) = corner_flag;
  return bits;
}

}  // namespace

Layout::Layout(int n, int offset) : half(n / 2), widths{key_bits_for(n)}, row_set_ranks(Rows{1} << half) {
  DiagonalBits bits = assign_bits(n, offset, widths);
  for (int column = 0; column < n; ++column) {
    for (int row = 0; row < half; ++row) {
      const int x = 2 * column - (n - 1);
      const int y = 2 * row + 1 + n % 2;
      const bool attacked_from_middle = n % 2 == 1 && std::abs(x + 2 * offset) == y;
      const bool nearer_than_middle_queen = x == 0 && y <= 2 * offset;
      if (attacked_from_middle || nearer_than_middle_queen) continue;
      top.open[column] |= Rows{1} << row;
      top.words[column][row] = bits.rising(x - y) | bits.falling(x + y);
      bottom.words[column][row] = bits.rising(x + y) | bits.falling(x - y);
    }
  }
  bottom.open = top.open;

  std::array<std::uint16_t, max_n> sets_of_size{};
  for (Rows rows = 0; rows < row_set_ranks.size(); ++rows) {
    row_set_ranks[rows] = sets_of_size[std::popcount(rows)]++;
  }
}

void Layout::keep_only(const OpenRows& open, int n) {
  for (int column = 0; column < n; ++column) {
    top.open[column] &= open[column] >> (n - half);
    for (int row = 0; row < half; ++row) {
      if ((open[column] >> (half - 1 - row) & 1U) == 0) bottom.open[column] &= ~(Rows{1} << row);
    }
  }
}

}  // namespace queens::count
