#include "queens/complete_large.hpp"

#include <cassert>
#include <utility>

#include "queens/conflicts.hpp"
#include "queens/large/by_rule.hpp"
#include "queens/large/exact.hpp"
#include "queens/large/repair.hpp"

namespace queens {
namespace {

Completion found_with(std::vector<int> rows, const large::Effort& effort) {
  std::optional<Solution> solution = Solution::from_rows(std::move(rows));
  assert(solution);
  return {Verdict::found, std::move(*solution), effort.nodes};
}

}  // namespace

Completion complete_large(const Placement& placement, const SearchOptions& options) {
  if (breaks_rules(placement)) return {.verdict = Verdict::impossible};
  if (!placement.rules.is_classic()) return {.verdict = Verdict::gave_up};

  const large::Remainder remainder(placement);
  large::Effort effort{options};
  large::Repair repair(remainder, effort);
  const auto filled = [&](const std::vector<int>& free_rows) {
    std::vector<int> rows = *rows_of(placement);
    for (int i = 0; i < remainder.size(); ++i) rows[remainder.columns[i]] = remainder.rows[free_rows[i]];
    return found_with(std::move(rows), effort);
  };

  // Repair is quick where there are many completions, and only the exact search can show that there is none.
  // They take turns of doubling length. The first is enough for an ordinary board.
  const std::uint64_t first_turn = 20'000 + std::uint64_t{10} * remainder.size();
  for (std::uint64_t turn = first_turn;; turn *= 2) {
    effort.allow(turn);
    Verdict verdict = repair.run();
    if (verdict == Verdict::found) return filled(repair.rows());
    if (verdict == Verdict::gave_up && remainder.size() <= max_exact_free_columns) {
      effort.allow(turn / 8);
      std::vector<int> free_rows;
      verdict = large::search_exactly(remainder, effort, free_rows);
      if (verdict == Verdict::found) return filled(free_rows);
    }
    if (verdict == Verdict::impossible || effort.nodes >= options.max_nodes)
      return {.verdict = verdict, .nodes = effort.nodes};
    if (turn != first_turn) continue;
    if (auto rows = large::complete_by_rule(placement)) return found_with(std::move(*rows), effort);
  }
}

}  // namespace queens
