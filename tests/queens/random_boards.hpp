#pragma once

#include <algorithm>

#include "queens/placement.hpp"
#include "queens/random.hpp"

/// Up to `queen_count` queens, which attack each other only if `peaceful` is false, and rocks on about
/// `rock_percent` of the other squares.
inline queens::Placement random_board(queens::Random& random, int n, int queen_count, bool peaceful,
                                      int rock_percent) {
  using queens::Square;
  std::vector<Square> squares;
  squares.reserve(static_cast<std::size_t>(n) * n);
  for (int i = 0; i < n * n; ++i) squares.push_back({i / n, i % n});
  random.shuffle(squares);
  queens::Placement board{.n = n};
  for (const Square square : squares) {
    const auto attacker = [square](Square queen) { return attacks(queen, square); };
    if (static_cast<int>(board.queens.size()) < queen_count &&
        (!peaceful || std::none_of(board.queens.begin(), board.queens.end(), attacker))) {
      board.queens.push_back(square);
    } else if (random.below(100) < rock_percent) {
      board.rocks.push_back(square);
    }
  }
  return board;
}
