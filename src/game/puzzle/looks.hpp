#pragma once

#include "queens/placement.hpp"

namespace queens::game {

/// How many clues suit a garden of some size: enough to look at, and at least half the queens left to find.
struct ClueRange {
  int fewest_queens = 0;
  int most_queens = 0;
  int fewest_rocks = 0;
  int most_rocks = 0;
  int most_rocks_in_lane = 0;
};

ClueRange clue_range(int n);

/// Whether a rock on `square` would keep the rocks scattered: no crowded lane, and no heap of touching rocks.
bool rock_fits(const Placement& puzzle, Square square);

/// Whether the clues are within their range and the rocks are scattered.
bool looks_like_garden(const Placement& puzzle);

}  // namespace queens::game
