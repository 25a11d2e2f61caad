#include "scene/scaled_painter.hpp"

namespace queens::scene {

Lettering ScaledPainter::scaled(Lettering lettering) const {
  lettering.size *= scale_;
  return lettering;
}

std::vector<Step> ScaledPainter::scaled(Path steps) const {
  std::vector<Step> result(steps.begin(), steps.end());
  for (Step& step : result) step = {scaled(step.at), step.radius * scale_, step.from, step.to};
  return result;
}

void ScaledPainter::circle(Point centre, float radius, Pen pen) {
  target_.circle(scaled(centre), radius * scale_, scaled(pen));
}

void ScaledPainter::ellipse(Point centre, Point radii, Pen pen) {
  target_.ellipse(scaled(centre), radii * scale_, scaled(pen));
}

void ScaledPainter::box(Box box, float radius, Pen pen) {
  target_.box(scaled(box), radius * scale_, scaled(pen));
}

void ScaledPainter::path(Path steps, Pen pen) {
  target_.path(scaled(steps), scaled(pen));
}

void ScaledPainter::outlined(Path steps, Colour fill, Pen outline) {
  target_.outlined(scaled(steps), fill, scaled(outline));
}

void ScaledPainter::chequer(Box box, int n, bool top_left, Pen pen) {
  target_.chequer(scaled(box), n, top_left, pen);
}

void ScaledPainter::text(Box box, std::string_view text, const Lettering& lettering) {
  target_.text(scaled(box), text, scaled(lettering));
}

float ScaledPainter::text_width(std::string_view text, const Lettering& lettering) const {
  return target_.text_width(text, scaled(lettering)) / scale_;
}

}  // namespace queens::scene
