#pragma once

#include "scene/painter.hpp"
#include "ui/kit/ui.hpp"

namespace queens::ui {

inline scene::Point point_of(ImVec2 point) {
  return {point.x, point.y};
}
inline scene::Box box_of(Rect rect) {
  return {point_of(rect.min()), point_of(rect.max())};
}
inline Rect rect_of(scene::Box box) {
  return {box.min.x, box.min.y, box.width(), box.height()};
}

/// Paints into this pass's draw list, in the page's theme.
class CanvasPainter final : public scene::Painter {
 public:
  explicit CanvasPainter(Ui& ui) : Painter(ui.theme), ui_(ui) {}

  using Painter::outlined;
  using Painter::path;
  void circle(scene::Point centre, float radius, scene::Pen pen) override;
  void ellipse(scene::Point centre, scene::Point radii, scene::Pen pen) override;
  void box(scene::Box box, float radius, scene::Pen pen) override;
  void path(scene::Path steps, scene::Pen pen) override;
  void outlined(scene::Path steps, Colour fill, scene::Pen outline) override;
  void chequer(scene::Box box, int n, bool top_left, scene::Pen pen) override;
  void text(scene::Box box, std::string_view text, const scene::Lettering& lettering) override;
  [[nodiscard]] float text_width(std::string_view text, const scene::Lettering& lettering) const override;

 private:
  /// Turns a path into `corners_`.
  void flatten(scene::Path steps);
  void stroke_corners(scene::Pen pen, bool closed);
  void fill_corners(scene::Pen pen);

  Ui& ui_;
  std::vector<ImVec2> corners_;
};

}  // namespace queens::ui
