#include "game/puzzle/completions.hpp"

#include <bit>

namespace queens::game {
namespace {

struct CompletionSearch {
  int wanted = 0;
  int budget = 0;
  Completions result;
  std::array<Square, max_puzzle_size> path{};

  /// False once the search is to stop.
  bool extend(const OpenSquares& open, int depth) {
    if (open.finished()) {
      result.found.emplace_back(path.begin(), path.begin() + depth);
      return --wanted > 0;
    }
    const OpenSquares::Scan scan = open.scan();
    if (scan.empty != 0) return true;
    const Lane lane = scan.single != 0 ? OpenSquares::first_lane(scan.single) : open.tightest_row();
    for (unsigned steps = open.open_in(lane); steps != 0; steps &= steps - 1) {
      if (--budget < 0) {
        result.gave_up = true;
        return false;
      }
      path[depth] = lane.at(std::countr_zero(steps));
      if (!extend(open.with(path[depth]), depth + 1)) return false;
    }
    return true;
  }
};

}  // namespace

Completions find_completions(const OpenSquares& open, int limit, int budget) {
  CompletionSearch search{limit, budget};
  search.extend(open, 0);
  return std::move(search.result);
}

}  // namespace queens::game
