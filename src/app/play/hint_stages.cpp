#include "app/play/hint_stages.hpp"

#include <utility>

namespace queens::app {

void HintStages::begin(Advice advice, const game::Board& board) {
  const bool explain = explain_presses_ && followed(advice, board).has_value();
  current_ = Current{{std::move(advice), explain}, board};
}

std::optional<game::Board> HintStages::advance(const game::Board& board) {
  const ShownHint* hint = shown(board);
  std::optional<game::Board> next = hint != nullptr ? followed(hint->advice, board) : std::nullopt;
  if (next) explain_presses_ = false;
  put_away();
  return next;
}

}  // namespace queens::app
