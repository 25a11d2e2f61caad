#include "ui/board/board_control.hpp"

#include "ui/board/canvas_painter.hpp"

namespace queens::ui {

BoardInput BoardControl::update(Ui& ui, const Node& grid, const scene::Scene& scene,
                                const BoardOptions& options) {
  if (std::exchange(n_, scene.n) != scene.n) {
    cursor_ = {};
    attended_.reset();
    call_off_drag();
  }
  if ((carried_ || !stroke_.empty()) && ui.key("Escape")) call_off_drag();
  follow_attention(ui, grid, scene);
  BoardInput input;
  const Event* event = ui.event(grid);
  if (event == nullptr || event->kind == Event::Kind::hover) return input;

  const scene::Projection before = camera.projection(scene.turn);
  if (event->kind == Event::Kind::cell || event->kind == Event::Kind::focus) {
    const Square square{static_cast<int>(event->at.x), static_cast<int>(event->at.y)};
    if (!on_board(square, scene.n)) return input;
    cursor_ = square;
    if (event->text != "pointer") camera.reveal(camera.projection(scene.turn).middle(square));
    if (event->kind == Event::Kind::cell) input.tapped = square;
  }
  follow_keys(ui, grid, scene, input);
  follow_gesture(ui, gestures_.update(event), scene, options, input);
  // This pass placed the grid's element before the event could move the camera.
  if (camera.projection(scene.turn) != before) ui.unsettle();
  return options.interactive ? input : BoardInput{};
}

void BoardControl::call_off_drag() {
  gestures_ = {};
  carried_.reset();
  stroke_.clear();
}

void BoardControl::follow_attention(Ui& ui, const Node& grid, const scene::Scene& scene) {
  using Kind = Event::Kind;
  const Event* event = ui.event();
  if (event == nullptr) return;
  const std::optional<Square> before = attended_;
  if (event->kind == Kind::hover || (event->kind == Kind::focus && event->text == "keyboard")) {
    const Square square{static_cast<int>(event->at.x), static_cast<int>(event->at.y)};
    const bool somebody = ui.event(grid) != nullptr && scene.piece_at(square) != nullptr;
    attended_ = somebody && !carried_ ? std::optional(square) : std::nullopt;
  } else if (event->kind == Kind::up || event->kind == Kind::cancel || event->kind == Kind::key ||
             event->kind == Kind::activate) {
    attended_.reset();
  }
  if (attended_ != before) ui.animate();
}

bool BoardControl::too_small_for(const Gesture& gesture) const {
  return gesture.touch && camera.cell() < 20 && camera.can_zoom_in();
}

void BoardControl::follow_gesture(const Ui& ui, const Gesture& gesture, const scene::Scene& scene,
                                  const BoardOptions& options, BoardInput& input) {
  using Kind = Gesture::Kind;
  const scene::Projection projection = camera.projection(scene.turn);
  const Square square = projection.square_at(point_of(gesture.at));
  const bool on_square = on_board(square, scene.n);
  input.by_pointer = gesture.kind == Kind::tap || gesture.kind == Kind::drop;
  if (gesture.kind == Kind::drag) return follow_drag(ui, gesture, scene, options);
  if (gesture.kind == Kind::zoom && ui.takes_gestures) {
    camera.zoom_by(gesture.factor, point_of(gesture.at));
    camera.pan_by(gesture.delta);
  } else if ((gesture.kind == Kind::tap || gesture.kind == Kind::secondary) && on_square) {
    if (too_small_for(gesture)) return camera.zoom_by(44 / camera.cell(), point_of(gesture.at));
    // A finger that rests on somebody is only looking.
    if (gesture.kind == Kind::secondary && scene.has(square, scene::has_queen)) return;
    (gesture.kind == Kind::tap ? input.tapped : input.marked) = square;
  } else if (gesture.kind == Kind::drop) {
    const bool panned = !carried_ && stroke_.empty() && camera.zoomed();
    if (on_square && square == projection.square_at(point_of(gesture.from)) && stroke_.size() <= 1 &&
        !panned) {
      // A child's tap often slides a little.
      if (!gesture.after_hold && !too_small_for(gesture)) input.tapped = square;
    } else if (carried_ && on_square) {
      input.dragged = app::Drag{*carried_->from, square};
    } else if (carried_) {
      input.tapped = carried_->from;  // Dragged off the board, and so lifted.
    } else {
      // A long press has marked the first square already.
      input.stroke.assign(stroke_.begin() + (gesture.after_hold && !stroke_.empty() ? 1 : 0), stroke_.end());
    }
  }
  if (gesture.kind == Kind::drop || gesture.kind == Kind::cancel) {
    carried_.reset();
    stroke_.clear();
  }
}

void BoardControl::follow_drag(const Ui& ui, const Gesture& gesture, const scene::Scene& scene,
                               const BoardOptions& options) {
  const scene::Projection projection = camera.projection(scene.turn);
  const Square start = projection.square_at(point_of(gesture.from));
  if (gesture.began && options.interactive && on_board(start, scene.n) && !too_small_for(gesture)) {
    const scene::Piece* piece = scene.piece_at(start);
    if (options.drags && piece != nullptr && !piece->fixed) {
      carried_ = Carried{start, point_of(gesture.at)};
      attended_.reset();
    } else if (options.strokes && (ui.takes_gestures || !gesture.touch)) {
      stroke_ = {start};
    }
  }
  if (carried_) {
    carried_->at = point_of(gesture.at);
  } else if (!stroke_.empty()) {
    // A quick finger jumps several squares between two events.
    const int steps = 1 + static_cast<int>(3 * length(gesture.delta) / projection.cell);
    for (int back = steps - 1; back >= 0; --back) {
      const Square square = projection.square_at(
          point_of(gesture.at - gesture.delta * (static_cast<float>(back) / static_cast<float>(steps))));
      if (on_board(square, scene.n) && std::find(stroke_.begin(), stroke_.end(), square) == stroke_.end())
        stroke_.push_back(square);
    }
  } else if (ui.takes_gestures) {
    camera.pan_by(gesture.delta);
  }
}

void BoardControl::follow_keys(Ui& ui, const Node& grid, const scene::Scene& scene, BoardInput& input) {
  struct Step {
    std::string_view key;
    int right;
    int up;
  };
  const int far = scene.n;
  const scene::Projection projection = camera.projection(scene.turn);
  for (Step step :
       {Step{"ArrowLeft", -1, 0}, Step{"ArrowRight", 1, 0}, Step{"ArrowUp", 0, 1}, Step{"ArrowDown", 0, -1},
        Step{"Home", -far, 0}, Step{"End", far, 0}, Step{"PageUp", 0, far}, Step{"PageDown", 0, -far}}) {
    if (!ui.key(step.key, &grid)) continue;
    // Arrows move as the turned view shows them.
    for (int quarter = 0; quarter < scene.turn; ++quarter) step = {step.key, -step.up, step.right};
    cursor_ = {std::clamp(cursor_.x + step.right, 0, scene.n - 1),
               std::clamp(cursor_.y + step.up, 0, scene.n - 1)};
    camera.reveal(projection.middle(cursor_));
  }
  if (ui.key("Enter", &grid) || ui.key(" ", &grid)) input.tapped = cursor_;
  if (ui.key("m", &grid) || ui.key("x", &grid)) input.marked = cursor_;
  if (ui.key("Delete", &grid) || ui.key("Backspace", &grid)) {
    if (scene.has(cursor_, scene::has_queen)) input.tapped = cursor_;
    if (scene.has(cursor_, scene::has_mark)) input.marked = cursor_;
  }
  if (ui.key("+", &grid) || ui.key("=", &grid)) camera.zoom_by(2, projection.middle(cursor_));
  if (ui.key("-", &grid)) camera.zoom_by(0.5, projection.middle(cursor_));
}

}  // namespace queens::ui
