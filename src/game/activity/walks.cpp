#include "game/activity/walks.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <utility>

#include "game/activity/pairing.hpp"
#include "game/fewest_lifts.hpp"
#include "game/square_words.hpp"
#include "queens/complete.hpp"
#include "queens/conflicts.hpp"
#include "queens/symmetry.hpp"
#include "queens/text.hpp"

namespace queens::game {
namespace {

/// On a big board, how many completions of the people who stay are compared for short walks.
constexpr int completions_compared = 8;
constexpr std::uint64_t nodes_per_comparison = 500;

/// Keeps the best of the solutions that it is shown: the fewest movers, then the fewest steps.
class WalkChoice {
 public:
  explicit WalkChoice(const Placement& placement) : people_(placement.queens) {}

  void consider(std::span<const int> rows) {
    const std::vector<Square> movers = queens_off(people_, {rows.begin(), rows.end()});
    if (movers.size() > movers_) return;
    std::vector<Square> empty = placement_of(rows).queens;
    std::erase_if(empty, [&](Square square) {
      return std::find(people_.begin(), people_.end(), square) != people_.end();
    });

    const std::vector<int> partners = nearest_partners(movers, empty);
    std::vector<Walk> walks;
    int steps = 0;
    for (std::size_t i = 0; i < movers.size(); ++i) {
      if (partners[i] < 0) walks.push_back({movers[i], std::nullopt});
    }
    for (std::size_t i = 0; i < movers.size(); ++i) {
      if (partners[i] < 0) continue;
      walks.push_back({movers[i], empty[partners[i]]});
      steps += steps_between(movers[i], empty[partners[i]]);
    }
    for (std::size_t i = 0; i < empty.size(); ++i) {
      if (std::find(partners.begin(), partners.end(), static_cast<int>(i)) == partners.end()) {
        walks.push_back({std::nullopt, empty[i]});
      }
    }
    if (movers.size() == movers_ && steps >= steps_) return;
    movers_ = movers.size();
    steps_ = steps;
    walks_ = std::move(walks);
  }

  [[nodiscard]] const std::vector<Walk>& walks() const { return walks_; }

 private:
  const std::vector<Square>& people_;
  std::size_t movers_ = SIZE_MAX;
  int steps_ = INT_MAX;
  std::vector<Walk> walks_;
};

std::string spelled(int number) {
  constexpr std::array<std::string_view, 13> words{"no",   "one",    "two",   "three", "four",
                                                   "five", "six",    "seven", "eight", "nine",
                                                   "ten",  "eleven", "twelve"};
  return number < static_cast<int>(words.size()) ? std::string(words[number]) : cat(number);
}

/// "two steps to your left and one step up".
std::string route_words(Square from, Square to, int turns, bool person) {
  // Only the difference matters, so any size of board will do.
  const Symmetry turn = all_symmetries[turns & 3];
  const int right = transformed(to, 0, turn).x - transformed(from, 0, turn).x;
  const int up = transformed(to, 0, turn).y - transformed(from, 0, turn).y;
  const auto leg = [&](int length) {
    return cat(spelled(std::abs(length)), person ? " step" : " square", std::abs(length) == 1 ? " " : "s ");
  };
  std::vector<std::string> legs;
  if (right != 0)
    legs.push_back(cat(leg(right), person ? "to your " : "to the ", right < 0 ? "left" : "right"));
  if (up != 0) legs.push_back(cat(leg(up), up < 0 ? "down" : "up"));
  return listed(legs);
}

}  // namespace

WalkPlan plan_walks(const Placement& placement, const HintMemory& memory) {
  const Hint hint = next_hint(placement, memory);
  if (hint.kind != Hint::Kind::place && hint.kind != Hint::Kind::lift) {
    return {.no_plan = hint.text, .memory = hint.memory, .why_no_plan = hint.facts};
  }
  WalkChoice choice(placement);
  choice.consider(hint.memory.rows);
  const bool small = placement.n <= max_shortest_walks_size;
  if (small && !hint.lift.empty()) {
    visit_completions({placement.n, {}, placement.rocks}, [&](std::span<const int> rows) {
      choice.consider(rows);
      return true;
    });
  } else if (!hint.lift.empty()) {
    Placement staying = placement;
    std::erase_if(staying.queens, [&](Square queen) { return hint.memory.rows[queen.x] != queen.y; });
    for (std::uint64_t seed = 1; seed <= completions_compared; ++seed) {
      const Completion other = complete(staying, {nodes_per_comparison, seed});
      if (other.verdict == Verdict::found) choice.consider(other.solution.rows());
    }
  }
  return {
      .walks = choice.walks(), .fewest = small || hint.lift.empty() || hint.fewest, .memory = hint.memory};
}

std::string walk_sentence(const Walk& walk, std::string_view name, int n, int turns) {
  if (name.empty()) {
    if (!walk.from) return cat("Put a queen on ", square_words(*walk.to), '.');
    if (!walk.to) return cat("Lift the queen on ", square_words(*walk.from), '.');
    return cat("Move the queen on ", square_words(*walk.from), ", ",
               route_words(*walk.from, *walk.to, turns, false), '.');
  }
  if (!walk.from && turns == 0) return cat(name, ", come and stand on ", square_words(*walk.to), '.');
  if (!walk.from) {
    // In a turned view columns and rows are not where people look for them.
    const Square corner = transformed({0, 0}, n, inverse(all_symmetries[turns & 3]));
    if (corner == *walk.to) return cat(name, ", come and stand on the bottom left square.");
    return cat(name, ", start on the bottom left square and take ",
               route_words(corner, *walk.to, turns, true), '.');
  }
  if (!walk.to) return cat(name, ", step off the board.");
  return cat(name, ", take ", route_words(*walk.from, *walk.to, turns, true), '.');
}

std::string plan_summary(const WalkPlan& plan, bool people) {
  if (plan.walks.empty()) return plan.no_plan;
  const int movers = static_cast<int>(
      std::count_if(plan.walks.begin(), plan.walks.end(), [](const Walk& walk) { return walk.from; }));
  const int newcomers = static_cast<int>(plan.walks.size()) - movers;
  const auto some = [&](int count) {
    const std::string_view one = people ? "person" : "queen";
    const std::string_view many = people ? "people" : "queens";
    return counted(count, one, many);
  };
  const std::string coming = newcomers == 0 ? "." : cat(", and ", some(newcomers), " to join.");
  if (movers == 0) return cat(people ? "Nobody" : "No queen", " has to move.");
  if (plan.fewest) return cat(some(movers), movers == 1 ? " has" : " have", " to move", coming);
  return cat("The best plan that I found needs ", some(movers), " to move", coming);
}

}  // namespace queens::game
