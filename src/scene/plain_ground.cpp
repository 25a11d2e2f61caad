#include "scene/plain_ground.hpp"

namespace queens::scene {
namespace {

void paint_squares(Painter& painter, const Projection& projection) {
  const Theme& theme = painter.theme;
  const auto cell = static_cast<float>(projection.cell);
  const float side = cell * static_cast<float>(projection.n);
  const Box board = Box::around(projection.point(projection.n / 2.0, projection.n / 2.0), side, side);
  const Square top_left = projection.square_at(board.min + Point{cell, cell} / 2);
  painter.box(board.grown(2), 2, {theme.stone_edge});
  painter.box(board, 0, {theme.lawn});
  // At full strength, small squares would drown the pieces.
  painter.chequer(board, projection.n, (top_left.x + top_left.y) % 2 == 1,
                  {.colour = theme.stone, .opacity = cell < 18 ? 0.35F : 1});
  // A photocopier loses the tint of the squares, but keeps lines.
  for (int i = 1; theme.grey_pieces && i < projection.n; ++i) {
    const Pen pen{theme.outline, std::min(1.2F, cell * 0.03F)};
    painter.line(projection.point(i, 0), projection.point(i, projection.n), pen);
    painter.line(projection.point(0, i), projection.point(projection.n, i), pen);
  }
}

void paint_square(Painter& painter, std::uint8_t flags, std::uint8_t heat, bool shade_attacked, Point at,
                  float cell) {
  const Theme& theme = painter.theme;
  const Box tile = Box::around(at, cell * 0.94F, cell * 0.94F);
  const float corner = cell * 0.14F;
  const auto stroke = [&](Point from, Point to, Pen pen) {
    painter.line(at + from * cell, at + to * cell, pen);
  };
  if (heat > 0)
    painter.box(tile, corner, {mixed(theme.stone, theme.accent, static_cast<float>(heat) / 255 * 0.45F)});
  if (shade_attacked && (flags & (is_attacked | has_queen | has_rock)) == is_attacked) {
    painter.box(tile, corner, {.colour = theme.contour, .opacity = 0.13F});
    // Stripes as well as shade, so that it does not rest on colour.
    const Pen stripe{theme.contour, cell * 0.024F, 0.35F};
    stroke({-0.41F, -0.41F}, {0.41F, 0.41F}, stripe);
    stroke({-0.45F, 0}, {0, 0.45F}, stripe);
    stroke({0, -0.45F}, {0.45F, 0}, stripe);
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
  paint_squares(painter, projection);
  for (int i = 0; i < scene.n * scene.n; ++i) {
    paint_square(painter, scene.flags[i], scene.heat.empty() ? 0 : scene.heat[i], scene.shade_attacked,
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
