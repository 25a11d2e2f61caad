#pragma once

#include "ui/kit/geometry.hpp"

// Every screen is laid out from the left. In a language that runs from the right, the kit mirrors all that a
// pass draws and declares, apart from letters, most icons and what is drawn while an Unmirrored lives.
namespace queens::ui {

/// Mirrors what is drawn from now on, across a canvas of this width, or stops doing so.
void set_mirror(bool mirrored, float width);
[[nodiscard]] bool is_mirrored();

/// Where a part of the layout lies on the canvas. Pointers' positions are on the canvas already.
[[nodiscard]] Rect placed(Rect rect);
[[nodiscard]] ImVec2 placed(ImVec2 point);

/// Narrows the draw list's clip to a part of the layout, until PopClipRect.
void push_clip(Rect rect);

/// Nothing is mirrored during its life. It is for boards, plots and whatever else has a left and a right.
class Unmirrored {
 public:
  Unmirrored();
  /// Also moves `area` to where it lies on the canvas.
  explicit Unmirrored(Rect& area);
  ~Unmirrored();
  Unmirrored(const Unmirrored&) = delete;
  Unmirrored& operator=(const Unmirrored&) = delete;

 private:
  bool was_mirrored_;
};

}  // namespace queens::ui
