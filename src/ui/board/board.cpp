#include "ui/board/board.hpp"

#include "ui/board/board_control.hpp"
#include "ui/board/grid_mirror.hpp"
#include "ui/board/ground.hpp"
#include "ui/board/overlays.hpp"
#include "ui/frame/app_ui.hpp"

namespace queens::ui {
namespace {

struct BoardState {
  BoardControl control;
  Motion motion;
  GridMirror mirror;
  std::optional<Square> pointed_at;
};

/// Room for the shore and the numbers on it; a small game can spare some more for the water.
float shore_margin(Rect stage, int n) {
  const float side = std::min(stage.w, stage.h);
  return side < 200
             ? 16
             : std::clamp((side - 50 * static_cast<float>(n)) / 3, 21.0F, std::max(30.0F, side * 0.07F));
}

/// When a hint points somewhere new, brings that square into view.
void follow_hint(BoardState& state, const scene::Scene& view) {
  const std::vector<Square>& pointed = view.targets.empty() ? view.to_lift : view.targets;
  const std::optional<Square> square = pointed.empty() ? std::nullopt : std::optional(pointed.front());
  if (std::exchange(state.pointed_at, square) == square || !square) return;
  state.control.camera.reveal(state.control.camera.projection(view.turn).middle(*square));
}

}  // namespace

void BoardInput::send(AppUi& ui) const {
  if (tapped) ui.send(app::Tap{*tapped});
  if (marked) ui.send(app::Mark{*marked});
  if (dragged) ui.send(*dragged);
}

BoardInput board(Ui& ui, Rect stage, const scene::Scene& view, const BoardOptions& options) {
  auto& state = ui.state<BoardState>(options.label);
  Camera& camera = state.control.camera;
  const float margin = shore_margin(stage, view.n);
  Rect window = stage;
  const bool small_squares =
      (std::min(stage.w, stage.h) - 2 * margin) / static_cast<float>(view.n) < Camera::comfortable_cell;
  const bool zoom_buttons = small_squares && view.n > 8 && stage.h >= 180;
  const Rect controls = zoom_buttons ? window.cut_bottom(44 + gap) : Rect{};
  camera.frame(window.inset(margin, margin), view.n, zoom_buttons);
  follow_hint(state, view);

  const Projection settled = camera.projection(view.turn);
  const Rect grid_rect = settled.visible(window);
  Node& grid = ui.declare("grid", grid_rect, options.label);
  if (!options.interactive) grid.attribute("aria-readonly", "true");
  // In an embed, wheels and swipes belong to the host.
  if (ui.takes_gestures) grid.attribute("data-gestures", camera.can_zoom() ? "wheel" : "touch");
  const BoardInput input = state.control.update(ui, grid, view, options);
  state.mirror.describe(ui, grid, grid_rect, settled, view, state.control.cursor(), options.interactive);
  if (input.dragged) state.motion.skip_next_walk();

  const Projection projection = camera.projection(state.motion.advance(ui, view));
  if (state.control.stroke().empty()) {
    paint_ground(ui, stage, projection, view);
  } else {
    scene::Scene stroked = view;
    for (const Square square : state.control.stroke())
      stroked.flags[view.index(square)] |= scene::is_highlighted;
    paint_ground(ui, stage, projection, stroked);
  }
  Ui::draw().PushClipRect(stage.min(), stage.max(), true);
  paint_under_pieces(ui, projection, view);
  state.motion.paint_pieces(ui, window, projection, view, state.control.carried());
  paint_over_pieces(ui, projection, view);
  paint_coordinates(ui, window, settled);
  Ui::draw().PopClipRect();
  if (camera.zoomed()) {
    // The squares that slide under the buttons cannot be tapped, so they are not shown.
    Ui::draw().AddRectFilled(controls.min(), controls.max(), paint(ui.theme.water), stage_corner(ui, stage),
                             ImDrawFlags_RoundCornersBottom);
  }
  if (zoom_buttons) camera.controls(ui, controls);
  return input;
}

}  // namespace queens::ui
