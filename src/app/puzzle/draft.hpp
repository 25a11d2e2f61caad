#pragma once

#include "app/probe.hpp"
#include "app/puzzle/puzzle.hpp"
#include "app/saved_games.hpp"
#include "app/view.hpp"

namespace queens::app {

/// A puzzle that the player is setting up. It has a history and a save of its own.
class PuzzleDraft {
 public:
  /// `rock_tool` makes a tap put a rock down in place of a queen.
  void apply(const Probe& command, bool rock_tool, Context& context);
  void replace(const Placement& clues, Context& context);

  [[nodiscard]] Placement clues() const { return games_.board().placement(); }
  /// Whether it has an answer, and something left to find.
  [[nodiscard]] bool playable() const;
  /// Fills in the board and the title of `puzzle`, and returns the rest.
  [[nodiscard]] ModeView view(PuzzleView& puzzle, const Preferences& preferences) const;
  [[nodiscard]] Stored* record() { return &games_; }

 private:
  SavedGames games_{"puzzle-draft", game::Board(PuzzleOptions{}.n),
                    [](const game::Board& board) { return board.placement(); }};
  bool advising_ = false;  ///< Hint has been pressed since the last change.
};

}  // namespace queens::app
