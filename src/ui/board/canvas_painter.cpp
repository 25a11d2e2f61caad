#include "ui/board/canvas_painter.hpp"

#include "ui/kit/text.hpp"

namespace queens::ui {
namespace {

ImVec2 on_canvas(scene::Point point) {
  return {point.x, point.y};
}

scene::Box clip_box() {
  return {point_of(Ui::draw().GetClipRectMin()), point_of(Ui::draw().GetClipRectMax())};
}

ImU32 ink_of(scene::Pen pen) {
  return paint(pen.colour, pen.opacity);
}

TextStyle style_of(const scene::Lettering& lettering) {
  return {.size = lettering.size,
          .bold = lettering.bold,
          .colour = lettering.colour,
          .align = static_cast<Align>(lettering.align),
          .fixed_size = true};
}

}  // namespace

void CanvasPainter::circle(scene::Point centre, float radius, scene::Pen pen) {
  if (!clip_box().grown(radius + pen.width).contains(point_of(placed(on_canvas(centre))))) return;
  // The page's heap holds every vertex, so a frame that is very full gets coarser circles. 0 lets ImGui
  // choose.
  constexpr int many_vertices = 100'000;
  const int sides = Ui::draw().VtxBuffer.Size > many_vertices ? 12 : 0;
  if (pen.width == 0) return Ui::draw().AddCircleFilled(on_canvas(centre), radius, ink_of(pen), sides);
  // AddCircle takes half a pixel off the radius.
  Ui::draw().AddCircle(on_canvas(centre), radius + 0.5F, ink_of(pen), sides, pen.width);
}

void CanvasPainter::ellipse(scene::Point centre, scene::Point radii, scene::Pen pen) {
  if (pen.width == 0) return Ui::draw().AddEllipseFilled(on_canvas(centre), on_canvas(radii), ink_of(pen));
  Ui::draw().AddEllipse(on_canvas(centre), on_canvas(radii), ink_of(pen), 0, 0, pen.width);
}

void CanvasPainter::box(scene::Box box, float radius, scene::Pen pen) {
  if (pen.width == 0)
    return Ui::draw().AddRectFilled(on_canvas(box.min), on_canvas(box.max), ink_of(pen), radius);
  Ui::draw().PathRect(on_canvas(box.min), on_canvas(box.max), radius);
  Ui::draw().PathStroke(ink_of(pen), ImDrawFlags_Closed, pen.width);
}

void CanvasPainter::path(scene::Path steps, scene::Pen pen) {
  flatten(steps);
  if (pen.width == 0) return fill_corners(pen);
  stroke_corners(pen, false);
}

void CanvasPainter::outlined(scene::Path steps, Colour fill, scene::Pen outline) {
  flatten(steps);
  outline.width *= 2;  // The fill covers its inner half.
  stroke_corners(outline, true);
  fill_corners({fill});
}

void CanvasPainter::flatten(scene::Path steps) {
  corners_.clear();
  for (const scene::Step& step : steps) {
    const int chords = step.radius == 0 ? 0 : step.radius < 40 ? 12 : 32;
    const float turn = (step.to - step.from) / static_cast<float>(std::max(1, chords));
    for (int i = 0; i <= chords; ++i) {
      corners_.push_back(
          on_canvas(step.at + scene::Point::towards(step.from + turn * static_cast<float>(i)) * step.radius));
    }
  }
}

void CanvasPainter::stroke_corners(scene::Pen pen, bool closed) {
  const int count = static_cast<int>(corners_.size());
  // ImGui mitres its joins, which makes a spike of a sharp one. So the line is broken there.
  int start = 0;
  for (int i = 1; i + 1 < count; ++i) {
    const ImVec2 before = corners_[i] - corners_[i - 1];
    const ImVec2 after = corners_[i + 1] - corners_[i];
    if (before.x * after.x + before.y * after.y > -0.7F * length(before) * length(after)) continue;
    Ui::draw().AddPolyline(&corners_[start], i + 1 - start, ink_of(pen), 0, pen.width);
    start = i;
  }
  const bool loop = closed && start == 0;
  Ui::draw().AddPolyline(corners_.data() + start, count - start, ink_of(pen), loop ? ImDrawFlags_Closed : 0,
                         pen.width);
  if (!closed || loop) return;
  const ImVec2 ends[] = {corners_.back(), corners_.front()};
  Ui::draw().AddPolyline(ends, 2, ink_of(pen), 0, pen.width);
}

void CanvasPainter::fill_corners(scene::Pen pen) {
  const int count = static_cast<int>(corners_.size());
  bool turns_left = false;
  bool turns_right = false;
  for (int i = 0; i < count; ++i) {
    const ImVec2 before = corners_[(i + 1) % count] - corners_[i];
    const ImVec2 after = corners_[(i + 2) % count] - corners_[(i + 1) % count];
    (before.x * after.y < before.y * after.x ? turns_left : turns_right) = true;
  }
  if (turns_left && turns_right) return Ui::draw().AddConcavePolyFilled(corners_.data(), count, ink_of(pen));
  Ui::draw().AddConvexPolyFilled(corners_.data(), count, ink_of(pen));
}

void CanvasPainter::chequer(scene::Box area, int n, bool top_left, scene::Pen pen) {
  const auto corner = [&](int x, int y) {
    return area.min +
           scene::Point{area.width() * static_cast<float>(x), area.height() * static_cast<float>(y)} /
               static_cast<float>(n);
  };
  for (int y = 0; y < n; ++y) {
    for (int x = (y + (top_left ? 0 : 1)) % 2; x < n; x += 2)
      box({corner(x, y), corner(x + 1, y + 1)}, 0, pen);
  }
}

void CanvasPainter::text(scene::Box box, std::string_view text, const scene::Lettering& lettering) {
  if (lettering.from_user) {
    label(ui_, rect_of(box), text, style_of(lettering), "decoration");
  } else {
    paint_line(ui_, rect_of(box), text, style_of(lettering));
  }
}

float CanvasPainter::text_width(std::string_view text, const scene::Lettering& lettering) const {
  return ui::text_width(ui_, text, style_of(lettering));
}

}  // namespace queens::ui
