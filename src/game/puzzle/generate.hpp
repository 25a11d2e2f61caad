#pragma once

#include <cstdint>

#include "game/puzzle/daily.hpp"
#include "queens/placement.hpp"
#include "queens/result.hpp"

namespace queens::game {

/// Fixed queens and rocks, each sorted, with exactly one completion. Deductions of `level` find it and easier
/// ones do not. No clue is needless: without any one of them there would be a second completion.
///
/// A seed gives the same puzzle on every platform, and the work is bounded. The Error is for a size or level
/// that is not offered, or for a seed that exhausts the bound.
Result<Placement> generate_puzzle(int n, Level level, std::uint64_t seed);

/// A puzzle of either kind, with the same promises. Flower beds are joined up, and are their only clues.
Result<Placement> generate_puzzle(const PuzzleOrder& order);

}  // namespace queens::game
