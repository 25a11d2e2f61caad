#include "app/share/puzzle_set.hpp"

#include <algorithm>

#include "app/puzzle/orders.hpp"

namespace queens::app {

void PuzzleSet::want(int n, game::Level level, int count, Context& context) {
  if (n != n_ || level != level_) forget();
  n_ = n;
  level_ = level;
  wanted_ = static_cast<std::size_t>(count);
  failed_ = false;
  if (made_.size() >= wanted_) job_ = {};
  if (!busy()) order_next(context);
}

void PuzzleSet::take_puzzle(const std::optional<Placement>& puzzle, Context& context) {
  failed_ = !puzzle;
  if (failed_) return;
  ++repeats_;
  if (puzzle->n == n_ && std::find(made_.begin(), made_.end(), *puzzle) == made_.end()) {
    made_.push_back(*puzzle);
    repeats_ = 0;
  }
  order_next(context);
}

std::vector<Placement> PuzzleSet::puzzles() const {
  return {made_.data(), made_.data() + std::min(wanted_, made_.size())};
}

void PuzzleSet::order_next(Context& context) {
  // The smallest gardens have only a handful of puzzles.
  constexpr int most_repeats = 60;
  if (made_.size() < wanted_ && repeats_ < most_repeats) {
    job_ = order_puzzle(
        {n_, level_, context.fresh_seed()}, context,
        [this](const std::optional<Placement>& puzzle, Context& then) { take_puzzle(puzzle, then); });
  }
}

}  // namespace queens::app
