#pragma once

#include <optional>
#include <variant>

#include "app/board_scene.hpp"
#include "game/activity/lessons.hpp"
#include "game/hint.hpp"
#include "game/puzzle/hint.hpp"

// What a hint has found, wherever it was asked for. advice.cpp makes its move, hint_scene.cpp draws it, and
// hint_words.cpp says it.
namespace queens::app {

struct GardenAdvice {
  game::Hint hint;
  const game::Lesson* lesson = nullptr;  ///< Null in free play.
};

/// For a puzzle being set up: a rock here would leave it fewer answers.
struct RockAdvice {
  Square square;
};

using Advice = std::variant<GardenAdvice, game::PuzzleHint, RockAdvice>;

/// A hint as it stands on the screen.
struct ShownHint {
  Advice advice;
  /// The player has yet to find out that another press makes the move.
  bool explain_next_press = false;
};

/// The board after the advised move; nothing if the advice only explains.
std::optional<game::Board> followed(const Advice& advice, game::Board board);

void draw_hint(const ShownHint& shown, const game::Board& board, Scene& scene);

std::string shown_hint_words(const ShownHint& shown, const game::Board& board, const Preferences& look);

}  // namespace queens::app
