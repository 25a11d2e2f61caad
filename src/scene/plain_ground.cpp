#include "scene/plain_ground.hpp"

#include "scene/ground.hpp"

namespace queens::scene {
namespace {

void paint_squares(Painter& painter, const Scene& scene, const Ground& ground, const Projection& projection) {
  const Theme& theme = painter.theme;
  const auto cell = static_cast<float>(projection.cell);
  const float side = cell * static_cast<float>(projection.n);
  const Box board = Box::around(projection.point(projection.n / 2.0, projection.n / 2.0), side, side);
  const Square top_left = projection.square_at(board.min + Point{cell, cell} / 2);
  painter.box(board.grown(ground.rim), ground.rim, {theme.stone_edge});
  painter.box(board, 0, {ground.squares.dark});
  if (ground.squares.light != ground.squares.dark)
    painter.chequer(board, projection.n, (top_left.x + top_left.y) % 2 == 1, {ground.squares.light});
  for (int i = 0; (!scene.heat.empty() || scene.rules.has_regions()) && i < scene.n * scene.n; ++i) {
    const Square square{i % scene.n, i / scene.n};
    const Colour colour = square_colour(theme, ground, scene, square);
    if (colour != ground.squares.dark)
      painter.box(Box::around(projection.middle(square), cell, cell), 0, {colour});
  }
  for (int i = 1; ground.lines > 0 && i < projection.n; ++i) {
    const Pen pen{theme.stone_edge, 1, ground.lines};
    painter.line(projection.point(i, 0), projection.point(i, projection.n), pen);
    painter.line(projection.point(0, i), projection.point(projection.n, i), pen);
  }
}

/// `shade` is 0 if attacked squares are not shaded.
void paint_square(Painter& painter, std::uint8_t flags, float shade, Point at, float cell) {
  const Theme& theme = painter.theme;
  const Box tile = Box::around(at, cell * 0.94F, cell * 0.94F);
  const float corner = cell * 0.14F;
  const auto stroke = [&](Point from, Point to, Pen pen) {
    painter.line(at + from * cell, at + to * cell, pen);
  };
  if (shade > 0 && (flags & (is_attacked | has_queen | has_rock)) == is_attacked) {
    painter.box(Box::around(at, cell, cell), 0, {.opacity = shade});
    // Stripes as well as shade, so that it does not rest on colour.
    const Pen stripe{theme.contour, std::max(1.0F, cell * 0.016F), 0.2F};
    for (const float side : {-1.0F, 1.0F}) {
      for (const float off : {0.125F, 0.375F, 0.625F})
        stroke(Point{-0.5F, off - 0.5F} * side, Point{0.5F - off, 0.5F} * side, stripe);
    }
  }
  if ((flags & is_highlighted) != 0) {
    painter.box(tile, corner, {.colour = theme.accent, .opacity = 0.25F});
    painter.box(tile.grown(cell * -0.03F), cell * 0.11F, {theme.accent, std::max(1.4F, cell * 0.04F)});
  }
  if ((flags & has_rock) != 0) paint_rock(painter, at, cell);
  if ((flags & has_mark) != 0) {
    const Pen cross{theme.contour, std::max(1.4F, cell * 0.07F)};
    stroke({-0.14F, -0.14F}, {0.14F, 0.14F}, cross);
    stroke({-0.14F, 0.14F}, {0.14F, -0.14F}, cross);
  }
}

}  // namespace

void paint_plain_ground(Painter& painter, const Scene& scene, const Projection& projection) {
  const Ground ground = ground_of(painter.theme, scene, projection.cell);
  paint_squares(painter, scene, ground, projection);
  for (int i = 0; i < scene.n * scene.n; ++i) {
    paint_square(painter, scene.flags[i], scene.shade_attacked ? ground.shade : 0,
                 projection.middle({i % scene.n, i / scene.n}), static_cast<float>(projection.cell));
  }
}

void paint_rock(Painter& painter, Point at, float size) {
  const Theme& theme = painter.theme;
  const auto corner = [&](float x, float y) { return Step{at + Point{x, y} * (size / 100)}; };
  painter.outlined({corner(-26, 27), corner(-36, 14), corner(-30, -8), corner(-14, -25), corner(6, -27),
                    corner(19, -13), corner(30, -6), corner(33, 16), corner(22, 27)},
                   theme.rock, {theme.contour, size * 0.024F});
  painter.path(
      {corner(-24, -6), corner(-12, -20), corner(4, -22), corner(11, -13), corner(-5, -11), corner(-14, -1)},
      {mixed(theme.rock, 0xffffff, 0.45F)});
}

}  // namespace queens::scene
