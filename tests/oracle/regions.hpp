#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <numeric>
#include <set>
#include <vector>

#include "oracle/oracle.hpp"

// One queen in each row, column and region, and none touching, at its plainest.
namespace oracle {

struct Regions {
  int n = 0;
  std::vector<int> of_square;  ///< At y * n + x.

  [[nodiscard]] int at(int x, int y) const { return of_square[y * n + x]; }

  [[nodiscard]] bool attack(int x1, int y1, int x2, int y2) const {
    return x1 == x2 || y1 == y2 || at(x1, y1) == at(x2, y2) ||
           (std::abs(x1 - x2) == 1 && std::abs(y1 - y2) == 1);
  }

  /// How many joined-up pieces the regions make between them.
  [[nodiscard]] int pieces() const {
    std::vector<int> piece(of_square.size());
    std::iota(piece.begin(), piece.end(), 0);
    for (int a = 0; a < n * n; ++a) {
      for (const int b : {a % n > 0 ? a - 1 : a, a >= n ? a - n : a}) {
        if (of_square[a] == of_square[b]) std::replace(piece.begin(), piece.end(), +piece[a], +piece[b]);
      }
    }
    return static_cast<int>(std::set(piece.begin(), piece.end()).size());
  }

  /// Adds to `found` the solutions that start with `rows`, until it holds `limit`.
  void extend(Rows& rows, std::vector<Rows>& found, std::size_t limit) const {  // NOLINT(misc-no-recursion)
    const int x = static_cast<int>(rows.size());
    if (x == n) found.push_back(rows);
    for (int y = 0; x < n && y < n && found.size() < limit; ++y) {
      bool safe = true;
      for (int earlier = 0; safe && earlier < x; ++earlier) safe = !attack(earlier, rows[earlier], x, y);
      if (!safe) continue;
      rows.push_back(y);
      extend(rows, found, limit);
      rows.pop_back();
    }
  }

  /// In lexicographic order.
  [[nodiscard]] std::vector<Rows> solutions(std::size_t limit = SIZE_MAX) const {
    Rows rows;
    std::vector<Rows> found;
    extend(rows, found, limit);
    return found;
  }
};

/// A copy of the regions of a board's rules.
template <typename Board>
Regions regions_of(const Board& board) {
  Regions regions{board.n};
  for (int at = 0; at < board.n * board.n; ++at) {
    regions.of_square.push_back(board.rules.region_at({at % board.n, at / board.n}));
  }
  return regions;
}

}  // namespace oracle
