#pragma once

#include <algorithm>
#include <vector>

#include "oracle/oracle.hpp"
#include "queens/placement.hpp"
#include "queens/random.hpp"

namespace queens {

/// As a careful player leaves it: up to `most` queens on random safe squares.
inline Placement careful_placement(Random& random, int n, int most, int rocks = 0) {
  std::vector<Square> squares;
  for (int i = 0; i < n * n; ++i) squares.push_back({i / n, i % n});
  random.shuffle(squares);
  Placement placement{n, {}, {squares.end() - rocks, squares.end()}};
  squares.resize(squares.size() - rocks);
  for (const Square square : squares) {
    const auto attacker = [&](Square queen) { return attacks(queen, square); };
    if (static_cast<int>(placement.queens.size()) < most &&
        std::none_of(placement.queens.begin(), placement.queens.end(), attacker)) {
      placement.queens.push_back(square);
    }
  }
  return placement;
}

/// From 1 to n - 1 queens on a board from 4 × 4 to 10 × 10, drawn again until the oracle finds no completion.
inline Placement random_dead_end(Random& random) {
  while (true) {
    const int n = 4 + random.below(7);
    Placement placement = careful_placement(random, n, 1 + random.below(n - 1));
    if (oracle::count_completions(placement, 1) == 0) return placement;
  }
}

}  // namespace queens
