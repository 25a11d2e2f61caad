#pragma once

#include <cstdint>

// How the board is cut. With h = n div 2, a solution is a top half and a bottom half of h queens each,
// and for odd n a queen on the middle row. Each half is in turn a left and a right quadrant.
//
//        left    right           left     right
//      +-------+-------+      +---------+-------+
//      |  top  |  top  |      | . . . q |       |    q  the middle column's queen, further from
//      |       |       |      | . . . . |       |       the centre than Q
//      +-------+-------+      +---Q-----+-------+    Q  the middle row's queen, here at offset 2
//      |bottom |bottom |      |         |       |
//      |       |       |      |         |       |    The middle column belongs to the left.
//      +-------+-------+      +---------+-------+
//           even n                  odd n
namespace queens::count {

/// Bit x stands for column x.
using Columns = std::uint32_t;

/// One way to share the columns between the halves.
struct Split {
  Columns top = 0;
  Columns bottom = 0;
  /// How many splits this one stands for, by symmetry; 0 if another stands for it.
  int weight = 0;
};

/// The splits that have the same middle queen and the same number of queens in the top left quadrant.
/// They form a rectangle: any choice of the top half's left columns goes with any choice of its right ones.
struct Stage {
  int n = 0;
  int offset = 0;    ///< How far left of the centre the middle row's queen stands; 0 for even n.
  int top_left = 0;  ///< The number of queens in the top left quadrant.

  friend bool operator==(const Stage&, const Stage&) = default;

  [[nodiscard]] int half() const { return n / 2; }
  [[nodiscard]] Columns left_side() const;
  [[nodiscard]] Columns right_side() const;

  [[nodiscard]] std::uint32_t left_choices() const;
  [[nodiscard]] std::uint32_t right_choices() const;
  /// The top half's columns on each side. The bottom half has the rest of that side.
  [[nodiscard]] Columns left_choice(std::uint32_t index) const;
  [[nodiscard]] Columns right_choice(std::uint32_t index) const;

  [[nodiscard]] Split split(Columns top) const;
};

/// The number of ways to choose k of n things, for n up to 12.
std::uint32_t binomial(int n, int k);

}  // namespace queens::count
