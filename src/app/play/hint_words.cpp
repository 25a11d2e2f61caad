#include "app/play/advice.hpp"
#include "queens/match.hpp"
#include "queens/words.hpp"

namespace queens::app {
namespace {

game::Cast cast_of(const game::Board& board, const Preferences& look) {
  if (look.chess_queens) return {};
  return {[&](Square square) { return look.name_in_sentence(board.at(square).person); },
          look.name_in_sentence(board.next_person())};
}

}  // namespace

std::string shown_hint_words(const ShownHint& shown, const game::Board& board, const Preferences& look) {
  const std::string reason = match(
      shown.advice,
      [&](const GardenAdvice& garden) {
        const game::Cast cast = cast_of(board, look);
        return garden.lesson != nullptr ? game::lesson_hint_words(*garden.lesson, garden.hint.facts, cast)
                                        : game::hint_words(garden.hint.facts, cast);
      },
      [](const game::PuzzleHint& hint) { return game::puzzle_hint_words(hint.facts); },
      [](RockAdvice rock) {
        return say("A rock on {square} would rule out an answer and leave another.",
                   {{"square", square_words(rock.square)}});
      });
  return sentences({reason, shown.explain_next_press ? say("Press Hint again to do it.") : ""});
}

}  // namespace queens::app
