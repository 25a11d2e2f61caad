#include "game/puzzle/bed_plan.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>

namespace queens::game {
namespace {

constexpr std::array<Square, 4> side_steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// Each rise of this much in cost halves the chance of a change.
constexpr int cost_of_halving = 12;
/// For each square of the board.
constexpr int barred_proposals = 20;

/// About one order in eight has no two queens touching.
std::vector<int> random_bed_answer(int n, Random& random) {
  std::vector<int> rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  const auto touch = [](int a, int b) { return std::abs(a - b) == 1; };
  while (std::adjacent_find(rows.begin(), rows.end(), touch) != rows.end()) random.shuffle(rows);
  return rows;
}

/// From a few squares to about twice the average.
std::vector<int> random_bed_sizes(int n, Random& random) {
  std::vector<int> sizes(n);
  for (int bed = 0; bed < n; ++bed) sizes[bed] = 3 + bed * 2 * (n - 3) / (n - 1);
  random.shuffle(sizes);
  return sizes;
}

}  // namespace

BedPlan::BedPlan(int n, Random& random)
    : n_(n),
      answer_(random_bed_answer(n, random)),
      sizes_(n, 1),
      barred_until_(static_cast<std::size_t>(n) * n * n),
      wanted_sizes_(random_bed_sizes(n, random)),
      edge_cost_(1 + random.below(5)),
      bend_cost_(5 + random.below(8)) {
  const auto lawn =
      static_cast<int>(std::max_element(wanted_sizes_.begin(), wanted_sizes_.end()) - wanted_sizes_.begin());
  beds_.assign(static_cast<std::size_t>(n) * n, lawn);
  for (int x = 0; x < n; ++x) beds_[answer_[x] * n + x] = x;
  sizes_[lawn] = n * n - (n - 1);
}

std::optional<BedPlan::Change> BedPlan::propose(Random& random) {
  ++proposals_;
  const int at = random.below(n_ * n_);
  const Square square{at % n_, at / n_};
  const Square step = side_steps[random.below(4)];
  const int from = bed_at(square);
  const int to = bed_at({square.x + step.x, square.y + step.y});
  if (to < 0 || to == from || answer_[square.x] == square.y || proposals_ < barred_until_[at * n_ + to])
    return std::nullopt;

  int allowance = random.below(cost_of_halving);
  while (random.below(2) == 0) allowance += cost_of_halving;
  const auto cost = [&] { return outline_cost(square) + size_cost(from) + size_cost(to); };
  const int before = cost();
  const Change undo = make({square, to});
  const bool suits = cost() - before <= allowance && is_joined_up(from);
  make(undo);
  return suits ? std::optional(Change{square, to}) : std::nullopt;
}

BedPlan::Change BedPlan::make(Change change) {
  const Change undo{change.square, bed_at(change.square)};
  --sizes_[undo.bed];
  ++sizes_[change.bed];
  beds_[change.square.y * n_ + change.square.x] = change.bed;
  return undo;
}

void BedPlan::take_back(Change undo) {
  const int bed = make(undo).bed;
  barred_until_[(undo.square.y * n_ + undo.square.x) * n_ + bed] = proposals_ + barred_proposals * n_ * n_;
}

/// Of the edges that meet at the square's four corners.
int BedPlan::outline_cost(Square square) const {
  int cost = 0;
  for (const int x : {square.x - 1, square.x}) {
    for (const int y : {square.y - 1, square.y}) {
      const std::array around{bed_at({x, y}), bed_at({x + 1, y}), bed_at({x + 1, y + 1}), bed_at({x, y + 1})};
      for (int i = 0; i < 4; ++i) {
        if (around[i] == around[(i + 1) % 4]) continue;
        cost += edge_cost_;
        if (around[i] != around[(i + 3) % 4]) cost += bend_cost_;
      }
    }
  }
  return cost;
}

int BedPlan::size_cost(int bed) const {
  const int off = sizes_[bed] - wanted_sizes_[bed];
  return 24 * off * off / wanted_sizes_[bed] + (sizes_[bed] == 1 ? 60 : 0);
}

bool BedPlan::is_joined_up(int bed) const {
  std::array<Square, std::size_t{max_region_board_size} * max_region_board_size> reached{
      {{bed, answer_[bed]}}};
  std::array<std::uint32_t, max_region_board_size> seen{};
  seen[answer_[bed]] = 1U << bed;
  int count = 1;
  for (int i = 0; i < count; ++i) {
    for (const Square step : side_steps) {
      const Square next{reached[i].x + step.x, reached[i].y + step.y};
      if (bed_at(next) != bed || (seen[next.y] >> next.x & 1U) != 0) continue;
      seen[next.y] |= 1U << next.x;
      reached[count++] = next;
    }
  }
  return count == sizes_[bed];
}

int BedPlan::smallest_bed() const {
  return *std::min_element(sizes_.begin(), sizes_.end());
}

int BedPlan::largest_bed() const {
  return *std::max_element(sizes_.begin(), sizes_.end());
}

Placement BedPlan::puzzle() const {
  return {.n = n_, .rules = *RuleSet::with_regions(n_, beds_)};
}

Placement BedPlan::lettered_puzzle() const {
  std::vector<int> letters(n_, -1);
  std::vector<int> beds = beds_;
  int next = 0;
  for (int y = n_ - 1; y >= 0; --y) {
    for (int x = 0; x < n_; ++x) {
      int& letter = letters[bed_at({x, y})];
      if (letter < 0) letter = next++;
      beds[y * n_ + x] = letter;
    }
  }
  return {.n = n_, .rules = *RuleSet::with_regions(n_, beds)};
}

}  // namespace queens::game
