#pragma once

#include "queens/square.hpp"
#include "scene/geometry.hpp"

namespace queens::scene {

/// Where a board lies on the page. Doubles keep a square exact on a board of a million.
struct Projection {
  int n = 1;
  double centre_x = 0;
  double centre_y = 0;
  double cell = 1;  ///< The side of a square.
  double cos = 1;   ///< Of the clockwise turn.
  double sin = 0;

  bool operator==(const Projection&) const = default;

  /// The same board, at this many quarter turns clockwise from upright.
  [[nodiscard]] Projection turned(double quarters) const;

  /// The point at board coordinates (x, y), where (0, 0) is the corner of column 0, row 0.
  [[nodiscard]] Point point(double x, double y) const;
  [[nodiscard]] Point middle(Square square) const { return point(square.x + 0.5, square.y + 0.5); }
  /// The square under a point; it may be off the board.
  [[nodiscard]] Square square_at(Point point) const;
  /// The part of `window` that the board covers.
  [[nodiscard]] Box visible(Box window) const;
};

}  // namespace queens::scene
