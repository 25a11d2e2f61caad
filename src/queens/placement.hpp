#pragma once

#include <vector>

#include "queens/rule_set.hpp"
#include "queens/square.hpp"

namespace queens {

/// The largest board that can be played or searched: one row fits a 64-bit mask.
inline constexpr int max_board_size = 64;

/// Anything that a player can put on an n × n board, two queens in one column included.
/// Every square is on the board and appears at most once. A rock cannot be stood on and blocks no attack.
struct Placement {
  int n = 0;
  std::vector<Square> queens;
  std::vector<Square> rocks;
  RuleSet rules{};

  friend bool operator==(const Placement&, const Placement&) = default;
};

}  // namespace queens
