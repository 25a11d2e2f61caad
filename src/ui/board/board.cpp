#include "ui/board/board.hpp"

#include "queens/words.hpp"
#include "scene/contents.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/canvas_painter.hpp"
#include "ui/board/grid_mirror.hpp"
#include "ui/board/ground.hpp"
#include "ui/frame/app_ui.hpp"

namespace queens::ui {
namespace {

struct BoardState {
  BoardControl control;
  Motion motion;
  GridMirror mirror;
  std::optional<Square> pointed_at;
};

/// The room around the board: enough for the shore and its labels, and some water too if the squares stay
/// large.
float shore_margin(Rect stage, int n) {
  const float side = std::min(stage.w, stage.h);
  return side < 200
             ? 16
             : std::clamp((side - 50 * static_cast<float>(n)) / 3, 21.0F, std::max(30.0F, side * 0.07F));
}

/// When a hint points somewhere new, brings that square into view.
void follow_hint(BoardState& state, const scene::Scene& scene) {
  const std::vector<Square>& pointed = scene.targets.empty() ? scene.to_lift : scene.targets;
  const std::optional<Square> square = pointed.empty() ? std::nullopt : std::optional(pointed.front());
  if (std::exchange(state.pointed_at, square) == square || !square) return;
  state.control.camera.reveal(state.control.camera.projection(scene.turn).middle(*square));
}

}  // namespace

void BoardInput::send(AppUi& ui) const {
  if (tapped) ui.send(app::Tap{*tapped});
  if (marked) ui.send(app::Mark{*marked});
  if (dragged) ui.send(*dragged);
}

BoardInput board(Ui& ui, Rect stage, const scene::Scene& scene, const BoardOptions& options) {
  auto& state = ui.state<BoardState>();
  Camera& camera = state.control.camera;
  const float margin = shore_margin(stage, scene.n);
  Rect window = stage;
  const bool small_squares =
      (std::min(stage.w, stage.h) - 2 * margin) / static_cast<float>(scene.n) < Camera::comfortable_cell;
  const bool zoom_buttons = small_squares && scene.n > 8 && stage.h >= 180;
  const Rect controls = zoom_buttons ? window.cut_bottom(44 + gap) : Rect{};
  camera.frame(window.inset(margin, margin), scene.n, zoom_buttons);
  follow_hint(state, scene);

  const scene::Projection settled = camera.projection(scene.turn);
  const Rect grid_rect = rect_of(settled.visible(box_of(window)));
  Node& grid = ui.declare("board", "grid", grid_rect, say("Board"));
  if (!options.interactive) grid.attribute("aria-readonly", "true");
  // In an embed, wheels and swipes belong to the host.
  if (ui.takes_gestures) grid.attribute("data-gestures", camera.can_zoom() ? "wheel" : "touch");
  const BoardInput input = state.control.update(ui, grid, scene, options);
  state.mirror.describe(ui, grid, grid_rect, settled, scene, state.control.cursor(), options.interactive);
  if (input.dragged) state.motion.skip_next_walk();

  const scene::Projection projection = camera.projection(state.motion.advance(ui, scene));
  if (state.control.stroke().empty()) {
    paint_ground(ui, stage, projection, scene);
  } else {
    scene::Scene stroked = scene;
    for (const Square square : state.control.stroke())
      stroked.flags[scene.index(square)] |= scene::is_highlighted;
    paint_ground(ui, stage, projection, stroked);
  }
  Ui::draw().PushClipRect(stage.min(), stage.max(), true);
  CanvasPainter painter(ui);
  state.motion.paint_contents(ui, painter, window, projection, scene, state.control.carried());
  scene::paint_labels(painter, scene, settled, box_of(window));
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
