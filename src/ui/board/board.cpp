#include "ui/board/board.hpp"

#include "queens/words.hpp"
#include "scene/contents.hpp"
#include "scene/ground.hpp"
#include "scene/signs.hpp"
#include "ui/board/board_control.hpp"
#include "ui/board/canvas_painter.hpp"
#include "ui/board/demonstration.hpp"
#include "ui/board/grid_mirror.hpp"
#include "ui/board/ground.hpp"
#include "ui/frame/app_ui.hpp"

namespace queens::ui {
namespace {

struct BoardState {
  BoardControl control;
  ShoreControl shore;
  Demonstration demonstration;
  Motion motion;
  GridMirror mirror;
  std::optional<Square> pointed_at;
};

/// The room around the board: enough for its labels, and on an island for some water too if the squares stay
/// large.
float board_margin(Rect stage, int n, bool island) {
  const float side = std::min(stage.w, stage.h);
  if (!island && side >= 200) return scene::label_margin;
  return side < 200
             ? 16
             : std::clamp((side - 50 * static_cast<float>(n)) / 3, 21.0F, std::max(40.0F, side * 0.08F));
}

/// The sand under a board and its shore. It leaves some of the margin to the water.
Rect sand_under(Rect board, const Shore& shore, float margin) {
  const float beach = std::clamp(margin - 18, 17.0F, 30.0F);
  const scene::Box sand = box_of(board).grown(beach);
  return rect_of(shore.depth > 0 ? sand.joined(box_of(shore.strip).grown(beach - 17)) : sand);
}

/// When a hint points somewhere new, brings that square into view.
void follow_hint(BoardState& state, const scene::Scene& scene) {
  const std::optional<Square> square = scene::pointed_square(scene);
  if (std::exchange(state.pointed_at, square) == square || !square) return;
  state.control.camera.reveal(state.control.camera.projection(scene.turn).middle(*square));
}

}  // namespace

void BoardInput::send(AppUi& ui) const {
  if (tapped) ui.send(app::Tap{*tapped, by_pointer});
  if (marked) ui.send(app::Mark{*marked});
  if (dragged) ui.send(*dragged);
}

BoardInput board(Ui& ui, Rect stage, const scene::Scene& scene, const BoardOptions& options) {
  const Unmirrored unmirrored(stage);
  auto& state = ui.state<BoardState>();
  Camera& camera = state.control.camera;
  const scene::Ground ground = scene::ground_of(ui.theme, scene, camera.cell());
  const float margin = board_margin(stage, scene.n, ground.island);
  Rect window = stage;
  const bool small_squares =
      (std::min(stage.w, stage.h) - 2 * margin) / static_cast<float>(scene.n) < Camera::comfortable_cell;
  const bool zoom_buttons = small_squares && scene.n > 8 && stage.h >= 180;
  const Rect controls = zoom_buttons ? window.cut_bottom(44 + gap) : Rect{};
  const bool has_shore = options.to_fill && options.interactive && ground.island;
  Shore shore = has_shore ? Shore::within(stage, margin, scene.n) : Shore{};
  Rect area = window.inset(margin, margin);
  (shore.beside ? area.w : area.h) -= shore.depth;
  camera.frame(area, scene.n, zoom_buttons);
  follow_hint(state, scene);

  const scene::Projection settled = camera.projection(scene.turn);
  const Rect grid_rect = rect_of(settled.visible(box_of(window)));
  Node& grid = ui.declare("board", "grid", grid_rect, say("Board"));
  if (!options.interactive) grid.attribute("aria-readonly", "true");
  // In an embed, wheels and swipes belong to the host.
  if (ui.takes_gestures) grid.attribute("data-gestures", camera.can_zoom() ? "wheel" : "touch");
  BoardInput input = state.control.update(ui, grid, scene, options);
  state.mirror.describe(ui, grid, grid_rect, settled, scene, state.control.cursor(),
                        options.interactive && options.drags);
  const auto side = static_cast<float>(settled.cell * scene.n);
  const Rect squares =
      Rect::around({static_cast<float>(settled.centre_x), static_cast<float>(settled.centre_y)}, side, side);
  shore.lay_along(squares, scene);
  const std::optional<Square> brought = state.shore.update(ui, shore, settled, scene);
  if (brought) input.tapped = brought;

  const std::optional<Demonstration::Moment> acted =
      state.demonstration.advance(ui, options.demonstrate, scene, settled);
  const scene::Scene& shown = acted ? acted->scene : scene;
  Attention attention = acted ? acted->attention : state.control.attention();
  if (const std::optional<scene::Point> at = state.shore.in_hand())
    attention.carried = Carried{std::nullopt, *at};
  attention.newcomers = options.to_fill;
  if (input.dragged || brought || (acted && attention.carried)) state.motion.skip_next_walk();

  const scene::Projection projection = camera.projection(state.motion.advance(ui, shown));
  const Rect sand = sand_under(squares, shore, margin);
  if (state.control.stroke().empty()) {
    paint_ground(ui, stage, sand, projection, shown);
  } else {
    scene::Scene stroked = scene;
    for (const Square square : state.control.stroke())
      stroked.flags[scene.index(square)] |= scene::is_highlighted;
    paint_ground(ui, stage, sand, projection, stroked);
  }
  push_clip(stage);
  CanvasPainter painter(ui);
  // Those who come from the shore pass over the labels. A zoomed board slides under them.
  if (!camera.zoomed()) scene::paint_labels(painter, scene, settled, box_of(window));
  state.motion.paint_contents(ui, painter, window, projection, shown, shore, attention);
  if (camera.zoomed()) scene::paint_labels(painter, scene, settled, box_of(window));
  if (acted) paint_hand(painter, *acted, static_cast<float>(settled.cell));
  Ui::draw().PopClipRect();
  if (camera.zoomed()) {
    // The squares that slide under the buttons cannot be tapped, so they are not shown.
    Ui::draw().AddRectFilled(controls.min(), controls.max(),
                             paint(ground.island ? ui.theme.water : ground.surround), stage_corner(ui, stage),
                             ImDrawFlags_RoundCornersBottom);
  }
  if (zoom_buttons) camera.controls(ui, controls);
  return input;
}

}  // namespace queens::ui
