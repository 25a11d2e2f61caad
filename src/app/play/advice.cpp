#include "app/play/advice.hpp"

#include <utility>

#include "queens/match.hpp"

namespace queens::app {

std::optional<game::Board> followed(const Advice& advice, game::Board board) {
  using Next = std::optional<game::Board>;
  return match(
      advice,
      [&](const GardenAdvice& garden) -> Next {
        const game::Hint& hint = garden.hint;
        if (!hint.place && hint.lift.empty()) return std::nullopt;
        for (const Square square : hint.lift) board.set(square, {});
        if (hint.place) board.place(*hint.place);
        return std::move(board);
      },
      [&](const game::PuzzleHint& hint) -> Next {
        if (hint.squares.empty()) return std::nullopt;
        return game::follow(hint, std::move(board));
      },
      [](RockAdvice) -> Next { return std::nullopt; });
}

}  // namespace queens::app
