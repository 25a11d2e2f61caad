#pragma once

#include <optional>

#include "app/probe.hpp"
#include "app/puzzle/puzzle.hpp"
#include "app/puzzle/settings.hpp"
#include "app/puzzle/times.hpp"
#include "app/saved_games.hpp"
#include "app/view.hpp"
#include "game/puzzle/clues.hpp"
#include "game/puzzle/hint.hpp"

namespace queens::app {

/// The puzzle in play: moves, hints and the time that they take.
struct PuzzlePlay {
  /// Before the first puzzle the player's own game holds a 1 × 1 board, which is never shown.
  SavedGames games{"puzzle", game::Board(1), game::clues_of};
  PuzzleSettings settings;
  PuzzleTimes times;

  [[nodiscard]] bool has_puzzle() const { return game::is_puzzle_size(games.board().size()); }
  [[nodiscard]] Placement clues() const { return game::clues_of(games.board()); }

  /// A command from the player, while there is a puzzle.
  void apply(const Probe& command, bool mark_tool, Context& context);
  void forget_hint() { hint_.reset(); }
  /// Fills in what `puzzle` says of the puzzle in play, and returns the rest.
  [[nodiscard]] ModeView view(PuzzleView& puzzle, const Preferences& preferences) const;

 private:
  struct ShownHint {
    game::PuzzleHint hint;
    game::Board board;
  };

  [[nodiscard]] bool can_undo() const;
  /// The hint, unless another tab or an import has changed the board under it.
  [[nodiscard]] const game::PuzzleHint* shown_hint() const;
  [[nodiscard]] std::string solved_words(std::optional<game::Level> level) const;
  void play(const game::Board& next, Context& context);
  void ask_hint(Context& context);

  std::optional<ShownHint> hint_;
};

}  // namespace queens::app
