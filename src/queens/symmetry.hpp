#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "queens/placement.hpp"

namespace queens {

/// The eight symmetries of the square. Turns are clockwise.
enum class Symmetry : std::uint8_t {
  identity,
  quarter_turn,
  half_turn,
  three_quarter_turn,
  mirror_left_right,
  mirror_top_bottom,
  mirror_rising,   ///< In the diagonal from the bottom left corner: x and y change places.
  mirror_falling,  ///< In the diagonal from the top left corner.
};

inline constexpr std::array all_symmetries{Symmetry::identity,          Symmetry::quarter_turn,
                                           Symmetry::half_turn,         Symmetry::three_quarter_turn,
                                           Symmetry::mirror_left_right, Symmetry::mirror_top_bottom,
                                           Symmetry::mirror_rising,     Symmetry::mirror_falling};

constexpr Symmetry inverse(Symmetry symmetry) {
  if (symmetry == Symmetry::quarter_turn) return Symmetry::three_quarter_turn;
  return symmetry == Symmetry::three_quarter_turn ? Symmetry::quarter_turn : symmetry;
}

/// Where a square of an n × n board goes.
constexpr Square transformed(Square square, int n, Symmetry symmetry) {
  const int from_right = n - 1 - square.x;
  const int from_top = n - 1 - square.y;
  switch (symmetry) {
    case Symmetry::identity:
      break;
    case Symmetry::quarter_turn:
      return {square.y, from_right};
    case Symmetry::half_turn:
      return {from_right, from_top};
    case Symmetry::three_quarter_turn:
      return {from_top, square.x};
    case Symmetry::mirror_left_right:
      return {from_right, square.y};
    case Symmetry::mirror_top_bottom:
      return {square.x, from_top};
    case Symmetry::mirror_rising:
      return {square.y, square.x};
    case Symmetry::mirror_falling:
      return {from_top, from_right};
  }
  return square;
}

/// Queens and rocks keep their order, and regions their numbers.
Placement transformed(Placement placement, Symmetry symmetry);

// In the functions below, `rows` is a permutation.

std::vector<int> transformed(std::span<const int> rows, Symmetry symmetry);

/// A permutation's class under the eight symmetries.
struct SymmetryClass {
  std::vector<int> first;                    ///< The member that is first in lexicographic order.
  Symmetry from_first = Symmetry::identity;  ///< Takes `first` to the permutation; a turn if one does.
  int size = 1;                              ///< The number of members: 8, 4, 2 or 1.
};

SymmetryClass class_of(std::span<const int> rows);

bool is_first_of_class(std::span<const int> rows);

}  // namespace queens
