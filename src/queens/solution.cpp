#include "queens/solution.hpp"

#include "queens/taken_lines.hpp"

namespace queens {

bool is_solution(std::span<const int> rows) {
  const int n = static_cast<int>(rows.size());
  TakenLines taken(n);
  for (int x = 0; x < n; ++x) {
    const Square queen{x, rows[x]};
    if (!on_board(queen, n) || !taken.take(queen)) return false;
  }
  return true;
}

std::optional<Solution> Solution::from_rows(std::vector<int> rows) {
  if (!is_solution(rows)) return std::nullopt;
  return Solution(std::move(rows));
}

Placement placement_of(std::span<const int> rows) {
  Placement placement{.n = static_cast<int>(rows.size())};
  placement.queens.reserve(rows.size());
  for (int x = 0; x < placement.n; ++x) {
    if (rows[x] != no_queen) placement.queens.push_back({x, rows[x]});
  }
  return placement;
}

std::optional<std::vector<int>> rows_of(const Placement& placement) {
  std::vector<int> rows(placement.n, no_queen);
  for (const Square queen : placement.queens) {
    if (rows[queen.x] != no_queen) return std::nullopt;
    rows[queen.x] = queen.y;
  }
  return rows;
}

}  // namespace queens
