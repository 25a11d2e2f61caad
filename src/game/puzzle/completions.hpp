#pragma once

#include <vector>

#include "game/puzzle/open_squares.hpp"

namespace queens::game {

/// A budget for searches that somebody waits for. The tests find no board that comes near it.
inline constexpr int interactive_search_budget = 300'000;

struct Completions {
  /// The queens that each completion adds.
  std::vector<std::vector<Square>> found;
  /// The budget ran out, so there may be more than were found.
  bool gave_up = false;
};

/// Up to `limit` ways to finish the board, trying at most `budget` queens. The generator asks this thousands
/// of times for one puzzle, so unlike the solver for large boards it has no set-up to pay for.
Completions find_completions(const OpenSquares& open, int limit, int budget);

}  // namespace queens::game
