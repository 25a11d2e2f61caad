#pragma once

#include <optional>

#include "app/board_scene.hpp"
#include "game/activity/lessons.hpp"
#include "game/hint.hpp"

namespace queens::app {

/// The Hint button's two presses: the first explains and points, and the second makes the move.
class HintButton {
 public:
  /// Returns the board after the move, on the second press. `lesson` is null in free play.
  std::optional<game::Board> press(const game::Board& board, const game::Lesson* lesson,
                                   const Preferences& look);
  void put_away() { hint_.reset(); }

  /// The hint, unless another tab or an import has changed the board under it.
  [[nodiscard]] const game::Hint* shown(const game::Board& board) const {
    return hint_ && hinted_ == board.placement() ? &*hint_ : nullptr;
  }

  /// What to add to the hint, for a player who has yet to find the second press.
  [[nodiscard]] const char* advice() const {
    return hint_ && has_move() && !made_a_move_ ? " Press Hint again to do it." : "";
  }

 private:
  [[nodiscard]] bool has_move() const { return hint_->place || !hint_->lift.empty(); }

  bool made_a_move_ = false;
  std::optional<game::Hint> hint_;
  Placement hinted_;
  game::HintMemory memory_;
};

}  // namespace queens::app
