#include "scene/construction_plot.hpp"

#include "scene/pieces.hpp"

namespace queens::scene {
namespace {

void paint_plot_grid(Painter& painter, Box box, const game::Window& window, int every, Pen pen) {
  const float cell = box.width() / static_cast<float>(window.span);
  if (cell * static_cast<float>(every) < 6) return;
  for (int x = every - window.corner.x % every; x < window.span; x += every) {
    const float left = box.min.x + cell * static_cast<float>(x);
    painter.line({left, box.min.y}, {left, box.max.y}, pen);
  }
  for (int y = every - window.corner.y % every; y < window.span; y += every) {
    const float top = box.max.y - cell * static_cast<float>(y);
    painter.line({box.min.x, top}, {box.max.x, top}, pen);
  }
}

}  // namespace

void paint_block_lines(Painter& painter, Box box, const game::BuiltRecipe& built,
                       const game::Window& window) {
  if (!built.outer_choices().empty())
    paint_plot_grid(painter, box, window, built.inner().size(), {painter.theme.stone_edge, 1});
}

void paint_construction_plot(Painter& painter, Box box, const game::BuiltRecipe& built,
                             const game::Window& window, int drawn, std::optional<int> focus,
                             const Look& look) {
  const Theme& theme = painter.theme;
  painter.box(box.grown(1), 0, {theme.stone_edge});
  painter.box(box, 0, {theme.stone});
  paint_plot_grid(painter, box, window, 1, {mixed(theme.stone, theme.stone_edge, 0.3F), 1});
  paint_block_lines(painter, box, built, window);
  if (!built.has_queens()) return;

  const float cell = box.width() / static_cast<float>(window.span);
  const auto middle = [&](Square queen) {
    return Point{box.min.x + cell * (static_cast<float>(queen.x - window.corner.x) + 0.5F),
                 box.max.y - cell * (static_cast<float>(queen.y - window.corner.y) + 0.5F)};
  };
  const std::vector<Square> queens = game::queens_in(built, window, drawn);
  const float radius = std::max(queens.size() > 500 ? 0.9F : 1.6F, cell * 0.4F);
  Point last{-1, -1};
  for (const Square queen : queens) {
    if (cell >= smallest_detailed_square) {
      paint_piece(painter, {queen, queen.x}, look, middle(queen), cell, {});
    } else if ((middle(queen) - last).length() > radius) {  // A nearer dot would add nothing to the last.
      last = middle(queen);
      painter.circle(last, radius, {theme.contour});
    }
  }
  if (!focus) return;
  const Square queen{*focus, built.row_at(*focus)};
  if (window.holds(queen)) painter.circle(middle(queen), std::max(7.0F, cell * 0.5F), {theme.accent, 2.5F});
}

}  // namespace queens::scene
