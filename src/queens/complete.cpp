#include "queens/complete.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <optional>
#include <vector>

#include "queens/conflicts.hpp"
#include "queens/free_squares.hpp"
#include "queens/random.hpp"

namespace queens {
namespace {

using End = CompletionCount::End;
using Visitor = std::function<bool(std::span<const int>)>;

/// Backtracking that branches on the row or column with the least `free squares / weight`. A line gains
/// weight each time that it runs empty, so the search learns where the board is tight.
class WeightedSearch {
 public:
  WeightedSearch(const Placement& placement, std::uint64_t seed)
      : rows_(placement.n),
        levels_(placement.n - placement.queens.size() + 1, FreeSquares(placement)),
        random_(seed) {
    for (const Square queen : placement.queens) rows_[queen.x] = queen.y;
    for (auto& weights : weights_) weights.fill(1);
  }

  /// Searches from the top until the nodes of all runs reach `node_limit`. Weights last from run to run.
  End run(const Visitor& visit, std::uint64_t node_limit) {
    node_limit_ = node_limit;
    return descend(0, visit);
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Branch {
    int axis = 0;
    int index = 0;
  };

  /// The line to fill next, or nothing if one has run empty. Forced lines go first.
  std::optional<Branch> choose(const FreeSquares& free) {
    Branch best;
    std::uint64_t best_count = 1;
    std::uint64_t best_weight = 0;
    bool forced = false;
    for (int axis = 0; axis < 2; ++axis) {
      for (Mask open = free.open(axis); open != 0; open &= open - 1) {
        const int index = std::countr_zero(open);
        const std::uint64_t count = std::popcount(free.along(axis, index));
        std::uint64_t& weight = weights_[axis][index];
        if (count == 0) {
          ++weight;
          return std::nullopt;
        }
        if (forced != (count == 1) ? !forced : count * best_weight < best_count * weight) {
          best = {axis, index};
          best_count = count;
          best_weight = weight;
          forced = count == 1;
        }
      }
    }
    return best;
  }

  // NOLINTNEXTLINE(misc-no-recursion): at most `max_board_size` deep.
  End descend(std::size_t depth, const Visitor& visit) {
    if (depth + 1 == levels_.size()) return visit(rows_) ? End::exhausted : End::stopped;
    const std::optional<Branch> branch = choose(levels_[depth]);
    if (!branch) return End::exhausted;
    // Starting every line at its first square packs the queens into a corner, and roomy boards then take
    // exponential time.
    const int start = random_.below(static_cast<int>(rows_.size()));
    for (Mask left = std::rotr(levels_[depth].along(branch->axis, branch->index), start); left != 0;
         left &= left - 1) {
      if (nodes_ >= node_limit_) return End::gave_up;
      ++nodes_;
      const int across = (std::countr_zero(left) + start) % max_board_size;
      const Square queen = branch->axis == FreeSquares::columns ? Square{branch->index, across}
                                                                : Square{across, branch->index};
      rows_[queen.x] = queen.y;
      levels_[depth + 1].assign_after(levels_[depth], queen);
      const End end = descend(depth + 1, visit);
      if (end != End::exhausted) return end;
    }
    return End::exhausted;
  }

  std::vector<int> rows_;
  /// The board after each of the search's queens. On the heap, since a wasm stack is small.
  std::vector<FreeSquares> levels_;
  std::array<std::array<std::uint64_t, max_board_size>, 2> weights_{};
  Random random_;
  std::uint64_t nodes_ = 0;
  std::uint64_t node_limit_ = 0;
};

}  // namespace

Completion complete(const Placement& placement, const SearchOptions& options) {
  if (breaks_rules(placement)) return {.verdict = Verdict::impossible};
  if (placement.n > max_board_size) return {.verdict = Verdict::gave_up};
  Completion completion;
  const Visitor keep = [&completion](std::span<const int> rows) {
    const std::optional<Solution> solution = Solution::from_rows({rows.begin(), rows.end()});
    assert(solution);
    completion.solution = *solution;
    return false;
  };
  // An unlucky early choice can cost more than a fresh start. Doubling the allowance keeps the search
  // complete: a run that ends within it has tried everything.
  WeightedSearch search(placement, options.seed);
  End end = End::gave_up;
  std::uint64_t allowance = 4 * std::uint64_t{max_board_size};
  do {
    end = search.run(keep, search.nodes() + std::min(allowance, options.max_nodes - search.nodes()));
    allowance *= 2;
  } while (end == End::gave_up && search.nodes() < options.max_nodes);
  if (end != End::gave_up) completion.verdict = end == End::stopped ? Verdict::found : Verdict::impossible;
  completion.nodes = search.nodes();
  return completion;
}

CompletionCount visit_completions(const Placement& placement, const Visitor& visit, std::uint64_t max_nodes) {
  if (breaks_rules(placement)) return {};
  if (placement.n > max_board_size) return {.end = End::gave_up};
  CompletionCount result;
  WeightedSearch search(placement, 0);
  result.end = search.run(
      [&](std::span<const int> rows) {
        ++result.count;
        return visit(rows);
      },
      max_nodes);
  result.nodes = search.nodes();
  return result;
}

CompletionCount count_completions(const Placement& placement, std::uint64_t limit, std::uint64_t max_nodes) {
  std::uint64_t seen = 0;
  return visit_completions(
      placement, [&](std::span<const int> /*rows*/) { return ++seen < limit; }, max_nodes);
}

}  // namespace queens
