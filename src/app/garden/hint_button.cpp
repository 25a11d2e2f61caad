#include "app/garden/hint_button.hpp"

namespace queens::app {

std::optional<game::Board> HintButton::press(const game::Board& board, const game::Lesson* lesson,
                                             const Preferences& look) {
  const game::Hint* hint = shown(board);
  if (hint != nullptr && has_move()) {
    made_a_move_ = true;
    game::Board next = board;
    for (const Square square : hint->lift) next.set(square, {});
    if (hint->place) next.place(*hint->place);
    hint_.reset();
    return next;
  }
  game::Cast cast;
  if (!look.chess_queens) {
    cast.name_at = [&](Square square) { return look.name_of(board.at(square).person); };
    cast.newcomer = look.name_of(board.next_person());
  }
  hinted_ = board.placement();
  hint_ = lesson != nullptr ? game::lesson_hint(*lesson, board, memory_, cast)
                            : game::next_hint(hinted_, memory_, cast);
  memory_ = hint_->memory;
  if (hint_->kind == game::Hint::Kind::solved) hint_.reset();
  return std::nullopt;
}

}  // namespace queens::app
