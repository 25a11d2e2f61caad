// Min-conflicts repair, step by step.
#include "game/explore/methods.hpp"
#include "queens/random.hpp"

namespace queens::game {
namespace {

std::vector<int> attacked_columns(const std::vector<int>& rows) {
  std::vector<int> columns;
  for (int x = 0; x < std::ssize(rows); ++x) {
    if (conflicts_at(rows, {x, rows[x]}) > 0) columns.push_back(x);
  }
  return columns;
}

std::vector<int> least_attacked_rows(const std::vector<int>& rows, int column) {
  const int n = static_cast<int>(rows.size());
  std::vector<int> best;
  int least = n;
  for (int y = 0; y < n; ++y) {
    const int conflicts = conflicts_at(rows, {column, y});
    if (conflicts > least) continue;
    if (conflicts < least) best.clear();
    least = conflicts;
    best.push_back(y);
  }
  return best;
}

}  // namespace

void Trace::repair(int seed) {
  using Kind = TraceStep::Kind;
  Random random(seed);
  const auto any_of = [&](const std::vector<int>& items) {
    return items[random.below(static_cast<int>(items.size()))];
  };
  TraceStep now{.method = Method::repair};
  const auto record = [&](Kind kind) {
    now.kind = kind;
    now.placements = work_.placements;
    now.pairs = 0;
    for (int x = 0; x < std::ssize(now.rows); ++x) now.pairs += conflicts_at(now.rows, {x, now.rows[x]});
    now.pairs /= 2;
    last_step_ = static_cast<int>(repair_steps_.size());
    repair_steps_.push_back(now);
  };

  record(Kind::start);
  now.rows.resize(n_);
  for (int start = 0; start < repair_starts; ++start) {
    for (int& row : now.rows) row = random.below(n_);
    work_.placements += n_;
    work_.tests += n_;
    record(Kind::scatter);
    for (int move = 0; move < repair_moves && now.pairs > 0; ++move) {
      const int x = any_of(attacked_columns(now.rows));
      now.from_row = now.rows[x];
      now.square = {x, now.from_row};
      record(Kind::pick);
      now.square.y = now.rows[x] = any_of(least_attacked_rows(now.rows, x));
      ++work_.placements;
      // The squares of her column, and then those of all queens, to see who is attacked.
      work_.tests += 2 * n_;
      record(Kind::move);
    }
    if (now.pairs > 0) continue;
    now.solutions = 1;
    record(Kind::solution);
    solution_steps_.push_back(last_step_);
    work_to_first_ = work_;
    return;
  }
  record(Kind::give_up);
}

}  // namespace queens::game
