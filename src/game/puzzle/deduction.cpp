#include "game/puzzle/deduction.hpp"

#include <algorithm>
#include <bit>

namespace queens::game {
namespace {

/// Whether some run of at most `steps` forced queens leaves a group with no square. Every order is tried:
/// taking only the first forced queen would make the answer depend on how the board is turned. If `proof` is
/// given, it receives that group, and the run from last to first.
bool runs_dry(const OpenSquares& open, int steps, Deduction* proof) {
  const OpenSquares::Survey survey = open.survey();
  if (survey.empty != 0) {
    if (proof != nullptr) proof->group = OpenSquares::first_group(survey.empty);
    return true;
  }
  if (steps == 0) return false;
  for (OpenSquares::Groups groups = survey.single; groups != 0; groups &= groups - 1) {
    const Group group = OpenSquares::first_group(groups);
    const Square square = open.first_open_of(group);
    if (runs_dry(open.with(square), steps - 1, proof)) {
      if (proof != nullptr) proof->forced.push_back({.square = square, .group = group});
      return true;
    }
  }
  return false;
}

std::vector<Square> all_open(const OpenSquares& open) {
  std::vector<Square> squares;
  for (int y = 0; y < open.size(); ++y) {
    for (int x = 0; x < open.size(); ++x) {
      if (open.is_open({x, y})) squares.push_back({x, y});
    }
  }
  return squares;
}

/// Each group with the squares that would wipe it out. A person sees those together, so they make one step.
std::vector<Deduction> wipe_outs(const OpenSquares& open) {
  std::vector<Deduction> found;
  for (const Square square : all_open(open)) {
    for (OpenSquares::Groups groups = open.with(square).survey().empty; groups != 0; groups &= groups - 1) {
      const Group group = OpenSquares::first_group(groups);
      const auto same = std::find_if(found.begin(), found.end(),
                                     [group](const Deduction& other) { return other.group == group; });
      if (same == found.end()) {
        found.push_back({.level = Level::medium, .squares = {square}, .group = group});
      } else {
        same->squares.push_back(square);
      }
    }
  }
  return found;
}

std::vector<Deduction> what_ifs(const OpenSquares& open) {
  std::vector<Deduction> found;
  for (const Square square : all_open(open)) {
    Deduction proof{Level::hard, {square}};
    for (int steps = 1; steps <= longest_what_if; ++steps) {
      if (!runs_dry(open.with(square), steps, &proof)) continue;
      std::reverse(proof.forced.begin(), proof.forced.end());
      found.push_back(std::move(proof));
      break;
    }
  }
  return found;
}

/// Lower is better: first how few squares the deduction leaves in a group that it touches, then how short it
/// is, then how many squares it closes.
int awkwardness(const Deduction& deduction, OpenSquares open) {
  apply(deduction, open);
  int fewest = open.size();
  for (const Square square : deduction.squares) {
    fewest = std::min({fewest, open.count_open({Group::Kind::row, square.y}),
                       open.count_open({Group::Kind::column, square.x})});
    if (!open.rules().has_regions()) continue;
    fewest = std::min(fewest, open.count_open({Group::Kind::region, open.rules().region_at(square)}));
  }
  return fewest * 1024 + static_cast<int>(deduction.forced.size()) * 256 -
         static_cast<int>(deduction.squares.size());
}

/// Closes every square whose what-if fails within `steps`, and tells whether there was one.
bool close_doomed(OpenSquares& open, int steps) {
  bool closed = false;
  for (int y = 0; y < open.size(); ++y) {
    for (unsigned row = open.open_in({true, y}); row != 0; row &= row - 1) {
      const Square square{std::countr_zero(row), y};
      if (!runs_dry(open.with(square), steps, nullptr)) continue;
      open.close(square);
      closed = true;
    }
  }
  return closed;
}

std::optional<Deduction> easiest_deduction(const OpenSquares& open, Level hardest) {
  const OpenSquares::Survey survey = open.survey();
  if (survey.empty != 0) return std::nullopt;
  if (survey.single != 0) {
    const Group group = OpenSquares::first_group(survey.single);
    return Deduction{.level = Level::easy, .squares = {open.first_open_of(group)}, .group = group};
  }
  std::vector<Deduction> choices;
  if (hardest >= Level::medium) choices = wipe_outs(open);
  if (hardest >= Level::hard && choices.empty()) choices = what_ifs(open);
  if (choices.empty()) return std::nullopt;
  return *std::min_element(choices.begin(), choices.end(), [&open](const Deduction& a, const Deduction& b) {
    return awkwardness(a, open) < awkwardness(b, open);
  });
}

}  // namespace

std::optional<Deduction> next_deduction(const OpenSquares& open, Level hardest) {
  std::optional<Deduction> deduction = easiest_deduction(open, hardest);
  if (!deduction) return std::nullopt;
  deduction->lane = lane_of(deduction->group).value_or(Lane{});
  for (ForcedQueen& queen : deduction->forced) queen.lane = lane_of(queen.group).value_or(Lane{});
  return deduction;
}

void apply(const Deduction& deduction, OpenSquares& open) {
  if (deduction.level == Level::easy) {
    open.place(deduction.squares.front());
    return;
  }
  for (const Square square : deduction.squares) open.close(square);
}

void deduce_all(OpenSquares& open, Level hardest) {
  while (!open.finished()) {
    const OpenSquares::Survey survey = open.survey();
    if (survey.empty != 0) return;
    if (survey.single != 0) {
      open.place(open.first_open_of(OpenSquares::first_group(survey.single)));
      continue;
    }
    const bool closed = (hardest >= Level::medium && close_doomed(open, 0)) ||
                        (hardest >= Level::hard && close_doomed(open, longest_what_if));
    if (!closed) return;
  }
}

std::optional<Level> grade(OpenSquares open) {
  for (const Level level : all_levels) {
    deduce_all(open, level);
    if (open.finished()) return level;
  }
  return std::nullopt;
}

}  // namespace queens::game
