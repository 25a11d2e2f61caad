#include "game/puzzle/looks.hpp"

#include <algorithm>
#include <cstdlib>

namespace queens::game {

ClueRange clue_range(int n) {
  // Below 7 × 7 a single queen nearly settles the board, so puzzles of one kind of clue are needed too.
  if (n < 7) return {0, n / 2, 0, n + 1, 2};
  return {1, n / 2, (n - 1) / 3, n + 2, n < 13 ? 3 : 4};
}

bool rock_fits(const Placement& puzzle, Square square) {
  int in_row = 1;
  int in_column = 1;
  int touching = 0;
  for (const Square rock : puzzle.rocks) {
    if (rock == square) continue;
    if (rock.y == square.y) ++in_row;
    if (rock.x == square.x) ++in_column;
    if (std::abs(rock.x - square.x) + std::abs(rock.y - square.y) == 1) ++touching;
  }
  return std::max(in_row, in_column) <= clue_range(puzzle.n).most_rocks_in_lane && touching <= 1;
}

bool looks_like_garden(const Placement& puzzle) {
  const ClueRange range = clue_range(puzzle.n);
  const auto queens = static_cast<int>(puzzle.queens.size());
  const auto rocks = static_cast<int>(puzzle.rocks.size());
  return queens >= range.fewest_queens && queens <= range.most_queens && rocks >= range.fewest_rocks &&
         rocks <= range.most_rocks &&
         std::all_of(puzzle.rocks.begin(), puzzle.rocks.end(),
                     [&puzzle](Square rock) { return rock_fits(puzzle, rock); });
}

}  // namespace queens::game
