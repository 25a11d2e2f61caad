#pragma once

#include <cstdint>
#include <cstdlib>
#include <vector>

// The rules at their plainest, to check the real solvers against. Nothing here comes from src/: a board is
// any type with `n`, `queens` and `rocks`, whose squares have `x` and `y`.
namespace oracle {

using Rows = std::vector<int>;

inline bool attack(int x1, int y1, int x2, int y2) {
  return x1 == x2 || y1 == y2 || std::abs(x1 - x2) == std::abs(y1 - y2);
}

/// Compares every pair, so it takes quadratic time.
inline bool is_solution(const Rows& rows) {
  const int n = static_cast<int>(rows.size());
  for (int x = 0; x < n; ++x) {
    if (rows[x] < 0 || rows[x] >= n) return false;
    for (int earlier = 0; earlier < x; ++earlier) {
      if (attack(earlier, rows[earlier], x, rows[x])) return false;
    }
  }
  return true;
}

/// Whether `rows` is a solution that keeps the board's queens and avoids its rocks.
template <typename Board>
bool completes(const Rows& rows, const Board& board) {
  bool fits = static_cast<int>(rows.size()) == board.n && is_solution(rows);
  for (const auto& queen : board.queens) fits = fits && rows[queen.x] == queen.y;
  for (const auto& rock : board.rocks) fits = fits && rows[rock.x] != rock.y;
  return fits;
}

/// Fills the columns from left to right, each with one of its `choices`, while `visit` returns true.
template <typename Visit>
bool extend(const std::vector<Rows>& choices, Rows& rows, Visit& visit) {  // NOLINT(misc-no-recursion)
  if (rows.size() == choices.size()) return visit(rows);
  const int x = static_cast<int>(rows.size());
  for (const int y : choices[x]) {
    bool safe = true;
    for (int earlier = 0; safe && earlier < x; ++earlier) safe = !attack(earlier, rows[earlier], x, y);
    if (!safe) continue;
    rows.push_back(y);
    if (!extend(choices, rows, visit)) return false;
    rows.pop_back();
  }
  return true;
}

/// Shows the completions to `visit` in lexicographic order, while it returns true.
template <typename Board, typename Visit>
void visit_completions(const Board& board, Visit visit) {
  std::vector<Rows> choices(board.n);
  for (int x = 0; x < board.n; ++x) {
    for (int y = 0; y < board.n; ++y) {
      bool allowed = true;
      for (const auto& rock : board.rocks) allowed = allowed && (rock.x != x || rock.y != y);
      for (const auto& queen : board.queens) {
        allowed = allowed && ((queen.x == x && queen.y == y) || !attack(queen.x, queen.y, x, y));
      }
      if (allowed) choices[x].push_back(y);
    }
  }
  Rows rows;
  extend(choices, rows, visit);
}

template <typename Board>
std::vector<Rows> completions(const Board& board) {
  std::vector<Rows> found;
  visit_completions(board, [&](const Rows& rows) {
    found.push_back(rows);
    return true;
  });
  return found;
}

/// The number of completions, or `limit` if there are at least that many.
template <typename Board>
std::uint64_t count_completions(const Board& board, std::uint64_t limit = UINT64_MAX) {
  std::uint64_t count = 0;
  visit_completions(board, [&](const Rows& /*rows*/) { return ++count < limit; });
  return count;
}

/// In lexicographic order.
inline std::vector<Rows> all_solutions(int n) {
  struct Cell {
    int x;
    int y;
  };
  struct Board {
    int n;
    std::vector<Cell> queens;
    std::vector<Cell> rocks;
  };
  return completions(Board{n, {}, {}});
}

}  // namespace oracle
