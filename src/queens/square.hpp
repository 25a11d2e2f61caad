#pragma once

#include <compare>

namespace queens {

/// Column `x` counts from the left and row `y` from the bottom, both from 0.
struct Square {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(const Square&, const Square&) = default;
};

/// Whether queens on two different squares share a column, a row or a diagonal.
constexpr bool attacks(Square a, Square b) {
  return a != b && (a.x == b.x || a.y == b.y || a.x + a.y == b.x + b.y || a.y - a.x == b.y - b.x);
}

constexpr bool on_board(Square square, int n) {
  return square.x >= 0 && square.x < n && square.y >= 0 && square.y < n;
}

}  // namespace queens
