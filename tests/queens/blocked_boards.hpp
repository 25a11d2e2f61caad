#pragma once

#include <algorithm>
#include <fstream>
#include <string>
#include <vector>

#include "queens/placement.hpp"

/// A board of CSPLib problems 079 and 080, with its published verdict.
struct BlockedBoard {
  std::string name;
  queens::Placement placement;
  bool solvable = false;
};

/// The grids that `folder`/expected.tsv names; none if it is absent. The solver's tests do not link the
/// reader of board text, and these grids are plain.
inline std::vector<BlockedBoard> read_blocked_boards(const std::string& folder) {
  std::vector<BlockedBoard> boards;
  std::ifstream verdicts(folder + "/expected.tsv");
  for (std::string name, verdict; verdicts >> name >> verdict;) {
    BlockedBoard board{.name = name, .solvable = verdict == "solvable"};
    std::ifstream grid(std::string(folder).append("/").append(name));
    int from_top = 0;
    for (std::string row; grid >> row; ++from_top) {
      const int n = board.placement.n = static_cast<int>(row.size());
      for (int x = 0; x < n; ++x) {
        if (row[x] == '#') board.placement.rocks.push_back({x, n - 1 - from_top});
        if (row[x] == 'Q') board.placement.queens.push_back({x, n - 1 - from_top});
      }
    }
    std::sort(board.placement.rocks.begin(), board.placement.rocks.end());
    boards.push_back(board);
  }
  return boards;
}
