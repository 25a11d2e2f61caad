#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

// Places on a page, in CSS pixels. x runs to the right and y downwards, so angles run clockwise.
namespace queens::scene {

inline constexpr float half_turn = std::numbers::pi_v<float>;

struct Point {
  float x = 0;
  float y = 0;

  /// The point at distance 1 from the origin, at an angle from the x axis.
  static Point towards(float angle) { return {std::cos(angle), std::sin(angle)}; }

  [[nodiscard]] float length() const { return std::sqrt(x * x + y * y); }

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point a, float factor) { return {a.x * factor, a.y * factor}; }
  friend constexpr Point operator/(Point a, float divisor) { return {a.x / divisor, a.y / divisor}; }
};

/// An upright rectangle, from its top left corner to its bottom right.
struct Box {
  Point min;
  Point max;

  static Box around(Point centre, float width, float height) {
    const Point half{width / 2, height / 2};
    return {centre - half, centre + half};
  }

  [[nodiscard]] float width() const { return max.x - min.x; }
  [[nodiscard]] float height() const { return max.y - min.y; }
  [[nodiscard]] Point centre() const { return (min + max) / 2; }
  [[nodiscard]] bool contains(Point p) const {
    return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y;
  }
  [[nodiscard]] Box grown(float margin) const {
    return {min - Point{margin, margin}, max + Point{margin, margin}};
  }
  /// The smallest box that holds both.
  [[nodiscard]] Box joined(Box other) const {
    return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
            {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
  }
};

}  // namespace queens::scene
