#include "scene/reach.hpp"

#include "scene/ground.hpp"

namespace queens::scene {

void paint_reach(Painter& painter, const Scene& scene, const Projection& projection, const Reach& reach) {
  const auto cell = static_cast<float>(projection.cell);
  const Pen shade{.opacity = ground_of(painter.theme, scene, cell).shade * reach.strength};
  const Pen ray{0xffffff, std::clamp(cell * 0.06F, 1.5F, 5.0F), 0.8F * reach.strength};
  for (int i = 0; i < scene.n * scene.n; ++i) {
    const Square square{i % scene.n, i / scene.n};
    if (square == reach.from || !scene.rules.attacks(reach.from, square)) continue;
    painter.box(Box::around(projection.middle(square), cell, cell), 0, shade);
  }
  for (int direction = 0; direction < 9; ++direction) {
    Square end = reach.from;
    for (;;) {
      const Square next{end.x + direction % 3 - 1, end.y + direction / 3 - 1};
      if (next == end || !on_board(next, scene.n)) break;
      const std::optional<Attack> attack = scene.rules.attack(reach.from, next);
      if (!attack || attack->cause == Attack::Cause::region) break;
      end = next;
    }
    if (end != reach.from) painter.line(projection.middle(reach.from), projection.middle(end), ray);
  }
}

}  // namespace queens::scene
