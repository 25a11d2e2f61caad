#include "ui/garden/mini_board.hpp"

#include <numbers>

namespace queens::ui {
namespace {

/// Long enough to see the entry as it was, before it moves.
constexpr double turning_pause_ms = 600;
constexpr double turning_ms = 1400;

struct TurningState {
  Solution solution;
  Symmetry symmetry = Symmetry::identity;
  std::uint64_t pass = 0;
  double since_ms = 0;
};

/// Clockwise, with y upwards.
ImVec2 rotated_by(ImVec2 point, float quarters) {
  const float angle = quarters * std::numbers::pi_v<float> / 2;
  return {point.x * std::cos(angle) + point.y * std::sin(angle),
          point.y * std::cos(angle) - point.x * std::sin(angle)};
}

/// A point, measured from the board's middle, part of the way through a symmetry.
ImVec2 part_way(ImVec2 point, Symmetry symmetry, float time) {
  if (symmetry <= Symmetry::three_quarter_turn) {
    const float quarters = static_cast<float>(symmetry) * time;
    // Shrunk on the way round, so that the corners stay inside the picture.
    const ImVec2 side = rotated_by({1, 0}, quarters);
    return rotated_by(point, quarters) / (std::abs(side.x) + std::abs(side.y));
  }
  // A flip, seen from above, slides each point straight to its image. On a board of 1, the middle is (0, 0).
  const auto image_of = [&](Square unit) {
    const Square image = transformed(unit, 1, symmetry);
    return ImVec2(static_cast<float>(image.x), static_cast<float>(image.y));
  };
  return point + (image_of({1, 0}) * point.x + image_of({0, 1}) * point.y - point) * time;
}

}  // namespace

void paint_mini_board(const Ui& ui, Rect rect, const Solution& solution, int turns, Symmetry symmetry,
                      float time) {
  const Unmirrored unmirrored(rect);
  const int n = solution.size();
  const float cell = rect.w / static_cast<float>(n);
  const auto at = [&](int x, int y, float inside = 0) {
    const ImVec2 point = ImVec2(static_cast<float>(x) + inside, static_cast<float>(y) + inside) * cell -
                         ImVec2(rect.w, rect.w) / 2;
    const ImVec2 shown = rotated_by(part_way(point, symmetry, time), static_cast<float>(turns));
    return rect.centre() + ImVec2(shown.x, -shown.y);
  };
  ImDrawList& draw = Ui::draw();
  draw.AddQuadFilled(at(0, 0), at(0, n), at(n, n), at(n, 0), paint(ui.theme.stone));
  for (int i = 0; i <= n; ++i) {
    const bool edge = i == 0 || i == n;
    if (!edge && cell < 6) continue;
    const ImU32 colour = paint(ui.theme.stone_edge, edge ? 1 : 0.3F);
    const ImVec2 centring(0.5F, 0.5F);  // AddLine adds this.
    draw.AddLine(at(i, 0) - centring, at(i, n) - centring, colour);
    draw.AddLine(at(0, i) - centring, at(n, i) - centring, colour);
  }
  for (int x = 0; x < n; ++x) {
    const ImVec2 middle = at(x, solution.row_at(x), 0.5F);
    const float radius = std::max(1.0F, cell * 0.36F);
    draw.AddCircleFilled(middle, radius, paint(ui.theme.accent));
  }
}

float turning_time(Ui& ui, std::string_view key, const Solution& solution, Symmetry symmetry) {
  auto& state = ui.state<TurningState>(key);
  if (state.pass + 1 != ui.pass_number() || state.solution != solution || state.symmetry != symmetry) {
    state = {solution, symmetry, 0, ui.now_ms};
  }
  state.pass = ui.pass_number();
  if (symmetry == Symmetry::identity || ui.display.reduced_motion) return 1;
  const float time = std::clamp(
      static_cast<float>((ui.now_ms - state.since_ms - turning_pause_ms) / turning_ms), 0.0F, 1.0F);
  if (time < 1) ui.animate();
  return time * time * (3 - 2 * time);
}

}  // namespace queens::ui
