#include "game/puzzle/generate_beds.hpp"

#include <algorithm>

#include "game/puzzle/bed_plan.hpp"
#include "game/puzzle/completions.hpp"
#include "game/puzzle/deduction.hpp"

// The plan is a proper puzzle from its first moment, and a change is kept only if deductions still finish it.
// So there is always exactly one answer. The beds first grow into shape,
// and are then nudged until the level's own deductions are needed often enough, but not too often.
namespace queens::game {
namespace {

/// Proposals for each square of the board, in each of the two stages.
constexpr int shaping_proposals = 120;
constexpr int tuning_proposals = 150;
/// After each so many of the second stage, the pace may be one more step amiss.
constexpr int patience = 15;
/// More steps amiss than are ever put up with.
constexpr int wrong_level = 1000;
constexpr int rival_search_budget = 200;

/// A longer what-if is a chore to carry in the head, and so are more beds than this at once.
constexpr std::size_t longest_bed_what_if = 2;
constexpr std::size_t most_beds_at_once = 4;

/// How often a puzzle's easier deductions should run out.
struct Sticking {
  int fewest = 0;
  int most = 0;
};

Sticking wanted_sticking(int n, Level level) {
  if (level == Level::medium) return {n / 3 + 1, n / 2 + 2};
  return {n < 8 ? 1 : 2, n / 4 + 1};
}

bool is_chore(const Deduction& step) {
  return step.forced.size() > longest_bed_what_if || step.confined.size() > most_beds_at_once;
}

bool deductions_finish(const BedPlan& plan, Level level) {
  OpenSquares open(plan.puzzle());
  deduce_all(open, level);
  return open.finished();
}

/// By how many steps a puzzle misses what its level wants. Nothing if it is too hard for the level.
std::optional<int> steps_amiss(const BedPlan& plan, Level level) {
  if (level == Level::easy) return deductions_finish(plan, level) ? std::optional(0) : std::nullopt;
  const Level easier = level == Level::hard ? Level::medium : Level::easy;
  OpenSquares open(plan.puzzle());
  int steps = 0;
  for (deduce_all(open, easier); !open.finished(); deduce_all(open, easier), ++steps) {
    // A second answer is the usual reason for being stuck, and is quicker to find than that nothing helps.
    if (steps == 0 && find_completions(open, 2, rival_search_budget).found.size() > 1) return std::nullopt;
    const std::optional<Deduction> step = next_deduction(open, level);
    if (!step || is_chore(*step)) return std::nullopt;
    apply(*step, open);
  }
  const Sticking wanted = wanted_sticking(open.size(), level);
  return std::max({0, wanted.fewest - steps, steps - wanted.most});
}

/// By how many steps queens fall short of a steady pace, for somebody who always takes the easiest step. Left
/// to chance, many puzzles are a long grind of marks, after which every queen falls into place at once.
int pace_amiss(const BedPlan& plan, Level level) {
  OpenSquares open(plan.lettered_puzzle());  // The letters break ties between steps.
  const int n = open.size();
  const int longest_wait = level == Level::easy ? 3 : level == Level::medium ? 5 : 7;
  int marking_steps = 0;
  int wait = 0;
  int amiss = 0;
  int placed = 0;
  int placed_before_last_marks = 0;
  while (const std::optional<Deduction> step = next_deduction(open, level)) {
    apply(*step, open);
    if (technique_of(*step) == Technique::last_square) {
      ++placed;
      wait = 0;
      continue;
    }
    if (++wait > longest_wait + n / 10) ++amiss;
    if (is_chore(*step)) amiss += wrong_level;
    ++marking_steps;
    placed_before_last_marks = placed;
  }
  return amiss + std::max(0, n / 2 - marking_steps) + std::max(0, (n - 4) / 2 - placed_before_last_marks);
}

/// 0 for a good exercise, and nothing for a puzzle that is too hard. The level counts before the pace.
std::optional<int> faults_of(const BedPlan& plan, Level level) {
  const std::optional<int> steps = steps_amiss(plan, level);
  if (!steps) return std::nullopt;
  return *steps > 0 ? wrong_level * *steps : pace_amiss(plan, level);
}

int largest_bed_allowed(int n) {
  return std::max(n * n / 3, 2 * n + 2);
}

/// No bed gives its queen away, and none swallows the garden.
bool is_well_planted(const BedPlan& plan, int n) {
  return plan.smallest_bed() >= 2 && plan.largest_bed() <= largest_bed_allowed(n);
}

}  // namespace

std::optional<Placement> attempt_beds(int n, Level level, Random& random) {
  BedPlan plan(n, random);
  for (int i = 0; i < shaping_proposals * n * n; ++i) {
    const std::optional<BedPlan::Change> change = plan.propose(random);
    if (!change) continue;
    const BedPlan::Change undo = plan.make(*change);
    if (!deductions_finish(plan, std::min(level, Level::medium))) plan.take_back(undo);
  }

  if (plan.largest_bed() > largest_bed_allowed(n)) return std::nullopt;

  std::optional<int> amiss = faults_of(plan, level);
  for (int i = 0; amiss && i < tuning_proposals * n * n; ++i) {
    const std::optional<BedPlan::Change> change = plan.propose(random);
    if (!change) continue;
    const BedPlan::Change undo = plan.make(*change);
    const std::optional<int> now = faults_of(plan, level);
    if (now && now <= amiss) {
      amiss = now;
      if (*amiss <= i / (patience * n * n) && is_well_planted(plan, n)) return plan.lettered_puzzle();
    } else {
      plan.take_back(undo);
    }
  }
  return std::nullopt;
}

}  // namespace queens::game
