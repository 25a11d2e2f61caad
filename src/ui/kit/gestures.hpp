#pragma once

#include <vector>

#include "ui/kit/node.hpp"

namespace queens::ui {

struct Gesture {
  enum class Kind : std::uint8_t {
    none,
    tap,
    secondary,  ///< A long press or a right click.
    drag,       ///< From `from`, now at `at`, having just moved by `delta`.
    drop,       ///< The end of a drag.
    cancel,     ///< The browser took the pointer, to scroll for instance.
    zoom,       ///< A pinch or a wheel: by `factor` around `at`, and moved by `delta`.
  };

  Kind kind = Kind::none;
  ImVec2 at;
  ImVec2 from;
  ImVec2 delta;
  float factor = 1;
  bool touch = false;
  bool began = false;       ///< The first `drag` of its kind.
  bool after_hold = false;  ///< This drag follows a long press.

  /// Whether it picks a place along a horizontal scale. A finger that goes up or down means to scroll.
  [[nodiscard]] bool points_along() const {
    const bool sideways = std::abs(at.x - from.x) > std::abs(at.y - from.y);
    return kind == Kind::tap || (kind == Kind::drag && (sideways || !touch));
  }
};

/// Turns the pointer events of one "grid" or "surface" node into gestures.
class Gestures {
 public:
  Gesture update(const Event* event);

 private:
  struct Pointer {
    int id;
    ImVec2 at;
  };

  Gesture press(const Event& event);
  Gesture move(Pointer& pointer, ImVec2 to);

  std::vector<Pointer> pointers_;
  Gesture current_;
  bool dragging_ = false;
  bool pinched_ = false;  ///< The finger that remains after a pinch must not tap or drag.
};

}  // namespace queens::ui
