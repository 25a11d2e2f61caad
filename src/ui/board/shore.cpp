#include "ui/board/shore.hpp"

#include "queens/words.hpp"
#include "scene/contents.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/canvas_painter.hpp"

namespace queens::ui {

Shore Shore::within(Rect stage, float margin, int n) {
  const float side = std::min(stage.w, stage.h);
  Shore shore{.depth = std::clamp(side * 0.12F, 34.0F, 76.0F)};
  shore.beside = stage.w - stage.h > shore.depth;
  const float left = std::min(side, std::max(stage.w, stage.h) - shore.depth);
  const float board = (shore.beside ? left : std::min(stage.w, stage.h - shore.depth)) - 2 * margin;
  return board >= 160 && board / static_cast<float>(n) >= Camera::comfortable_cell ? shore : Shore{};
}

void Shore::lay_along(Rect board, const scene::Scene& scene) {
  places = scene.n;
  const float labels = scene.look.labels == scene::Labels::none ? 6 : scene::label_margin - 2;
  strip = beside ? Rect{board.max().x + 6, board.y, depth, board.h}
                 : Rect{board.x, board.max().y + labels, board.w, depth};
}

float Shore::figure() const {
  // They stand shoulder to shoulder sooner than shrink, but not on each other's heads.
  const float room = (beside ? strip.h * 1.1F : strip.w * 1.5F) / static_cast<float>(places);
  return std::min(depth * 1.08F, room);
}

scene::Point Shore::place(int person) const {
  const float step = std::min(figure() * 1.05F, (beside ? strip.h : strip.w) / static_cast<float>(places));
  const float along = step * (static_cast<float>(person) - static_cast<float>(places - 1) / 2);
  return point_of(strip.centre()) + (beside ? scene::Point{0, along} : scene::Point{along, 0});
}

std::optional<Square> ShoreControl::update(Ui& ui, const Shore& shore, const scene::Projection& projection,
                                           const scene::Scene& scene) {
  const std::size_t waiting = shore.depth > 0 ? scene::still_to_place(scene).size() : 0;
  if (waiting == 0 || (in_hand_ && ui.key("Escape"))) *this = {};
  if (waiting == 0) return std::nullopt;
  Node& node = ui.declare("shore", "surface", shore.strip,
                          scene.look.pieces == scene::Pieces::people
                              ? say_count("{count} person is waiting", "{count} people are waiting", waiting)
                              : say_count("{count} queen is waiting", "{count} queens are waiting", waiting));
  if (ui.takes_gestures) node.attribute("data-gestures", "touch");

  const Gesture gesture = gestures_.update(ui.event(node));
  if (gesture.kind == Gesture::Kind::drag) in_hand_ = point_of(gesture.at);
  if (gesture.kind == Gesture::Kind::drop || gesture.kind == Gesture::Kind::cancel) in_hand_.reset();
  const Square square = projection.square_at(point_of(gesture.at));
  const bool free = on_board(square, scene.n) && !scene.has(square, scene::has_queen);
  return gesture.kind == Gesture::Kind::drop && free ? std::optional(square) : std::nullopt;
}

}  // namespace queens::ui
