#include "scene/signs.hpp"

#include "scene/pieces.hpp"

namespace queens::scene {
namespace {

/// Draws signs at a weight that suits the size of the squares. Each has a casing, a contrasting edge that
/// lets it be read on any ground.
struct SignPen {
  Painter& painter;
  const Projection& projection;
  const Theme& theme = painter.theme;
  float cell = static_cast<float>(projection.cell);
  float width = std::clamp(cell * 0.06F, 1.5F, 6.0F);
  float ring_radius = std::max(9.0F, cell * 0.44F);

  void line(Point from, Point to, Pen pen) const {
    painter.line(from, to, {theme.casing, pen.width + std::min(pen.width, 3.0F)});
    painter.line(from, to, pen);
  }

  void ring(Square square, Colour colour) const {
    const float ring_width = std::max(2.5F, width);
    painter.circle(projection.middle(square), ring_radius - 0.5F, {theme.casing, ring_width + 3});
    painter.circle(projection.middle(square), ring_radius - 0.5F, {colour, ring_width});
  }

  void dotted_run(const std::vector<Square>& run) const {
    for (std::size_t i = 1; i < run.size(); ++i) {
      const Point from = projection.middle(run[i - 1]);
      const Point span = projection.middle(run[i]) - from;
      const int dashes = std::clamp(static_cast<int>(span.length() / (4 * width + 4)), 1, 24);
      const Point step = span / static_cast<float>(dashes);
      for (int dash = 0; dash < dashes; ++dash) {
        const Point start = from + step * (static_cast<float>(dash) + 0.2F);
        painter.line(start, start + step * 0.6F, {theme.accent, width * 0.75F});
      }
    }
    for (const Square square : run) {
      painter.circle(projection.middle(square), width * 1.6F + 1.5F, {theme.casing});
      painter.circle(projection.middle(square), width * 1.6F, {theme.accent});
    }
  }

  void arrow(Segment walk) const {
    const Point from = projection.middle(walk.from);
    const Point to = projection.middle(walk.to);
    const Point along = (to - from) / std::max(1.0F, (to - from).length());
    const float head = std::max(6.0F, cell * 0.22F);
    const Point neck = to - along * head;
    const Point across = Point{-along.y, along.x} * head * 0.7F;
    const Step corners[] = {{to}, {neck + across}, {neck - across}};
    // The head is filled twice, since the casing of the shaft runs into it.
    painter.outlined(corners, theme.accent, {theme.casing, 1.5F});
    line(from + along * cell * 0.36F, neck, {theme.accent, width});
    painter.path(corners, {theme.accent});
  }

  /// An arrow up, on a disc at the top right of a ring.
  void lift_badge(Square square) const {
    const Point centre = projection.middle(square) + Point{0.8F, -0.8F} * ring_radius;
    const float radius = std::max(6.0F, cell * 0.15F);
    const float unit = radius / 15;
    const auto at = [&](float x, float y) { return Step{centre + Point{x, y} * unit}; };
    painter.circle(centre, radius, {theme.danger});
    painter.path({at(-7.5F, 0.5F), at(0, -7), at(7.5F, 0.5F)}, {theme.casing, 2 * unit});
    painter.path({at(0, -6), at(0, 8.5F)}, {theme.casing, 2 * unit});
  }

  void notes(const Scene& scene) const {
    // Among a pattern's lines and dots, a note needs a disc of its own to be read.
    const bool on_disc = !scene.pattern.empty();
    if (!on_disc && cell < 18) return;
    const float radius = std::clamp(cell * 0.34F, 8.0F, 22.0F);
    const Lettering lettering{on_disc ? radius * 1.5F : std::min(20.0F, cell * 0.36F), theme.ink};
    for (int i = 0; i < static_cast<int>(scene.notes.size()); ++i) {
      const Square square{i % scene.n, i / scene.n};
      if (scene.notes[i].empty() || scene.has(square, has_queen)) continue;
      const Point middle = projection.middle(square);
      if (on_disc) {
        painter.circle(middle, radius + 1.5F, {theme.accent});
        painter.circle(middle, radius, {theme.card});
      }
      painter.text(Box::around(middle, cell * 0.86F, cell), scene.notes[i], lettering);
    }
  }
};

}  // namespace

void paint_signs_under_pieces(Painter& painter, const Scene& scene, const Projection& projection) {
  const SignPen pen{painter, projection};
  const Theme& theme = painter.theme;
  for (const Thread& thread : scene.threads) {
    pen.line(projection.point(thread.x0, thread.y0), projection.point(thread.x1, thread.y1),
             {theme.accent, pen.width * 0.7F});
  }
  for (const std::vector<Square>& run : scene.pattern) pen.dotted_run(run);
  for (const Segment attack : scene.attacks) {
    const Point from = projection.middle(attack.from);
    const Point to = projection.middle(attack.to);
    if (scene.pieces.size() > most_detailed_pieces) {
      painter.line(from, to, {theme.danger, pen.width});
    } else {
      pen.line(from, to, {theme.danger, pen.width});
    }
  }
  for (const Segment walk : scene.arrows) pen.arrow(walk);
  for (const Square square : scene.targets) pen.ring(square, theme.accent);
  if (scene.to_lift.size() <= most_detailed_pieces) {
    for (const Square square : scene.to_lift) pen.ring(square, theme.danger);
  }
  pen.notes(scene);
}

void paint_signs_over_pieces(Painter& painter, const Scene& scene, const Projection& projection) {
  const SignPen pen{painter, projection};
  for (const Square square : scene.to_lift) {
    // In a crowd, rings and badges would hide one another and the few who stay.
    if (scene.to_lift.size() > most_detailed_pieces) {
      painter.circle(projection.middle(square), pen.cell * 0.37F, {painter.theme.danger});
    } else {
      pen.lift_badge(square);
    }
  }
}

}  // namespace queens::scene
