#pragma once

#include <vector>

#include "scene/painter.hpp"

namespace queens::scene {

/// Paints on another painter, at another size and in colours of its own. A drawing keeps its proportions.
class ScaledPainter final : public Painter {
 public:
  /// This painter's (0, 0) is the target's `origin`.
  ScaledPainter(Painter& target, const Theme& colours, Point origin, float scale)
      : Painter(colours), target_(target), origin_(origin), scale_(scale) {}

  using Painter::outlined;
  using Painter::path;
  void circle(Point centre, float radius, Pen pen) override;
  void ellipse(Point centre, Point radii, Pen pen) override;
  void box(Box box, float radius, Pen pen) override;
  void path(Path steps, Pen pen) override;
  void outlined(Path steps, Colour fill, Pen outline) override;
  void chequer(Box box, int n, bool top_left, Pen pen) override;
  void text(Box box, std::string_view text, const Lettering& lettering) override;
  [[nodiscard]] float text_width(std::string_view text, const Lettering& lettering) const override;

 private:
  [[nodiscard]] Point scaled(Point point) const { return origin_ + point * scale_; }
  [[nodiscard]] Box scaled(Box box) const { return {scaled(box.min), scaled(box.max)}; }
  [[nodiscard]] Pen scaled(Pen pen) const { return {pen.colour, pen.width * scale_, pen.opacity}; }
  [[nodiscard]] Lettering scaled(Lettering lettering) const;
  [[nodiscard]] std::vector<Step> scaled(Path steps) const;

  Painter& target_;
  Point origin_;
  float scale_;
};

}  // namespace queens::scene
