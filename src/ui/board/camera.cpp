#include "ui/board/camera.hpp"

#include "ui/board/canvas_painter.hpp"
#include "ui/kit/buttons.hpp"

namespace queens::ui {

void Camera::frame(Rect area, int n, bool may_zoom) {
  constexpr double largest_cell = 150;
  if (n != n_) *this = {};
  area_ = area;
  n_ = n;
  may_zoom_ = may_zoom;
  fitted_cell_ =
      std::min(largest_cell, std::max(1.0F, std::min(area.w, area.h)) / static_cast<double>(std::max(1, n)));
  keep_in_view();
}

void Camera::fill(Rect squares, int n) {
  frame(squares, n, false);
  fitted_cell_ = squares.w / static_cast<double>(n);
}

scene::Projection Camera::projection(double quarter_turns) const {
  return scene::Projection{n_, area_.centre().x + pan_x_ * cell(), area_.centre().y + pan_y_ * cell(), cell()}
      .turned(quarter_turns);
}

double Camera::most_zoom() const {
  return can_zoom() ? 64 / fitted_cell_ : 1;
}

void Camera::keep_in_view() {
  zoom_ = std::clamp(zoom_, 1.0, most_zoom());
  const double spare_x = std::max(0.0, (n_ - area_.w / cell()) / 2);
  const double spare_y = std::max(0.0, (n_ - area_.h / cell()) / 2);
  pan_x_ = std::clamp(pan_x_, -spare_x, spare_x);
  pan_y_ = std::clamp(pan_y_, -spare_y, spare_y);
}

void Camera::zoom_by(double factor, scene::Point pivot) {
  const double before = cell();
  zoom_ = std::clamp(zoom_ * factor, 1.0, most_zoom());
  const double shift = 1 / cell() - 1 / before;
  pan_x_ += (pivot.x - area_.centre().x) * shift;
  pan_y_ += (pivot.y - area_.centre().y) * shift;
  keep_in_view();
}

void Camera::pan_by(ImVec2 delta) {
  pan_x_ += delta.x / cell();
  pan_y_ += delta.y / cell();
  keep_in_view();
}

void Camera::reveal(scene::Point point) {
  const auto margin = static_cast<float>(cell());
  const Rect inner = area_.inset(margin, margin);
  pan_by({std::clamp(point.x, inner.x, inner.max().x) - point.x,
          std::clamp(point.y, inner.y, inner.max().y) - point.y});
}

void Camera::controls(Ui& ui, Rect row) {
  const int count = zoomed() && row.w >= 6 * 44 ? 6 : 2;
  const float between = std::min(gap, (row.w - 44.0F * static_cast<float>(count)) / 5);
  const float step = 44 + std::max(0.0F, between);
  // The zoom buttons keep their places as the pan buttons come and go.
  const auto press = [&](const Id& id, float place, Phrase label, Icon drawing, bool enabled) {
    const Rect rect = Rect::around(row.centre() + ImVec2(place * step, 0), 44, 44);
    const bool pressed = button(
        ui, id, rect, {.label = say(label), .icon = drawing, .face = Face::icon_only, .enabled = enabled});
    if (pressed) ui.unsettle();
    return pressed;
  };
  const float stride = std::min(area_.w, area_.h) / 2;
  // Translators: to pan is to slide the view of a zoomed board.
  if (count == 6 && press("pan-left", -2.5F, phrase("Pan left"), icon::left, true)) pan_by({stride, 0});
  if (count == 6 && press("pan-right", -1.5F, phrase("Pan right"), icon::right, true)) pan_by({-stride, 0});
  if (press("zoom-out", -0.5F, phrase("Zoom out"), icon::zoom_out, zoomed()))
    zoom_by(0.5, point_of(area_.centre()));
  if (press("zoom-in", 0.5F, phrase("Zoom in"), icon::zoom_in, can_zoom_in()))
    zoom_by(2, point_of(area_.centre()));
  if (count == 6 && press("pan-up", 1.5F, phrase("Pan up"), icon::up, true)) pan_by({0, stride});
  if (count == 6 && press("pan-down", 2.5F, phrase("Pan down"), icon::down, true)) pan_by({0, -stride});
}

}  // namespace queens::ui
