#include "ui/kit/direction.hpp"

#include "ui/kit/ui.hpp"

namespace queens::ui {
namespace {

/// There is one, as there is one draw list.
struct {
  bool on = false;
  float width = 0;
  int first_vertex = 0;  ///< Those before it are in their places.
} mirror;

}  // namespace

void set_mirror(bool mirrored, float width) {
  ImVector<ImDrawVert>& vertices = Ui::draw().VtxBuffer;
  for (int at = mirror.first_vertex; mirror.on && at < vertices.Size; ++at)
    vertices[at].pos = placed(vertices[at].pos);
  mirror = {mirrored, width, vertices.Size};
}

bool is_mirrored() {
  return mirror.on;
}

Rect placed(Rect rect) {
  if (mirror.on) rect.x = mirror.width - rect.x - rect.w;
  return rect;
}

ImVec2 placed(ImVec2 point) {
  return {mirror.on ? mirror.width - point.x : point.x, point.y};
}

void push_clip(Rect rect) {
  rect = placed(rect);
  Ui::draw().PushClipRect(rect.min(), rect.max(), true);
}

Unmirrored::Unmirrored() : was_mirrored_(mirror.on) {
  if (was_mirrored_) set_mirror(false, mirror.width);
}

Unmirrored::Unmirrored(Rect& area) : was_mirrored_(mirror.on) {
  area = placed(area);
  if (was_mirrored_) set_mirror(false, mirror.width);
}

Unmirrored::~Unmirrored() {
  if (was_mirrored_) set_mirror(true, mirror.width);
}

}  // namespace queens::ui
