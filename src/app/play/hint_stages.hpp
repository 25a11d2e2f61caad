#pragma once

#include <optional>

#include "app/play/advice.hpp"

namespace queens::app {

/// The presses of the Hint button: the first explains and points, and the second makes the move.
class HintStages {
 public:
  /// With `explain_presses`, hints mention the second press until the player has used it once.
  explicit HintStages(bool explain_presses) : explain_presses_(explain_presses) {}

  /// The first press.
  void begin(Advice advice, const game::Board& board);
  /// A later press. Returns the board after the hint's move; nothing if no hint with a move is shown.
  std::optional<game::Board> advance(const game::Board& board);
  void put_away() { current_.reset(); }

  /// Null if there is no hint, or if another tab or an import has changed the board under it.
  [[nodiscard]] const ShownHint* shown(const game::Board& board) const {
    return current_ && current_->board == board ? &current_->hint : nullptr;
  }

 private:
  struct Current {
    ShownHint hint;
    game::Board board;
  };

  bool explain_presses_;
  std::optional<Current> current_;
};

}  // namespace queens::app
