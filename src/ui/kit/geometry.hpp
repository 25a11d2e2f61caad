#pragma once

#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace queens::ui {

/// The space between controls, in CSS pixels like every length in this folder.
inline constexpr float gap = 8;

inline float length(ImVec2 v) {
  return std::sqrt(v.x * v.x + v.y * v.y);
}

/// Layout is done by cutting: each `cut_` call takes a strip off this rectangle and returns it.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  bool operator==(const Rect&) const = default;

  static Rect around(ImVec2 centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  [[nodiscard]] ImVec2 min() const { return {x, y}; }
  [[nodiscard]] ImVec2 max() const { return {x + w, y + h}; }
  [[nodiscard]] ImVec2 centre() const { return {x + w / 2, y + h / 2}; }
  [[nodiscard]] bool contains(ImVec2 p) const { return p.x >= x && p.x < x + w && p.y >= y && p.y < y + h; }

  [[nodiscard]] Rect inset(float dx, float dy) const {
    return around(centre(), std::max(0.0F, w - 2 * dx), std::max(0.0F, h - 2 * dy));
  }
  [[nodiscard]] Rect overlap(Rect other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.0F, std::min(max().x, other.max().x) - left),
            std::max(0.0F, std::min(max().y, other.max().y) - top)};
  }
  /// One of `count` equal columns.
  [[nodiscard]] Rect column(int index, int count, float between = gap) const {
    const float step = (w + between) / static_cast<float>(count);
    return {x + step * static_cast<float>(index), y, step - between, h};
  }

  Rect cut_top(float size) {
    size = std::min(size, h);
    y += size;
    h -= size;
    return {x, y - size, w, size};
  }
  Rect cut_bottom(float size) {
    size = std::min(size, h);
    h -= size;
    return {x, y + h, w, size};
  }
  Rect cut_left(float size) {
    size = std::min(size, w);
    x += size;
    w -= size;
    return {x - size, y, size, h};
  }
  Rect cut_right(float size) {
    size = std::min(size, w);
    w -= size;
    return {x + w, y, size, h};
  }
};

}  // namespace queens::ui
