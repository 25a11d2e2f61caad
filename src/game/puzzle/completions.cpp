#include "game/puzzle/completions.hpp"

#include <bit>

namespace queens::game {
namespace {

struct CompletionSearch {
  int wanted = 0;
  int budget = 0;
  Completions result;
  std::array<Square, max_region_board_size> path{};

  /// False once the search is to stop.
  bool extend(const OpenSquares& open, int depth) {
    if (open.finished()) {
      result.found.emplace_back(path.begin(), path.begin() + depth);
      return --wanted > 0;
    }
    const OpenSquares::Survey survey = open.survey();
    if (survey.empty != 0) return true;
    if (survey.single != 0) {
      return try_queen(open, open.first_open_of(OpenSquares::first_group(survey.single)), depth);
    }
    const Group group = open.tightest_group();
    const bool one_row = group.kind == Group::Kind::row;
    for (int y = one_row ? group.index : 0; y < (one_row ? group.index + 1 : open.size()); ++y) {
      for (std::uint32_t row = open.open_in_row(group, y); row != 0; row &= row - 1) {
        if (!try_queen(open, {std::countr_zero(row), y}, depth)) return false;
      }
    }
    return true;
  }

  bool try_queen(const OpenSquares& open, Square queen, int depth) {
    if (--budget < 0) {
      result.gave_up = true;
      return false;
    }
    path[depth] = queen;
    return extend(open.with(queen), depth + 1);
  }
};

}  // namespace

Completions find_completions(const OpenSquares& open, int limit, int budget) {
  CompletionSearch search{limit, budget};
  search.extend(open, 0);
  return std::move(search.result);
}

}  // namespace queens::game
