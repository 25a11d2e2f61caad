#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "oracle/oracle.hpp"

// Checks a hint's reasoning square by square. A step is any type with `supposed`, `safe` and a `group` that
// has an `index` and a `kind` that converts to 0 for a row and 1 for a column.
namespace oracle {

using Spot = std::pair<int, int>;

template <typename Squares>
std::vector<Spot> spots_of(const Squares& squares) {
  std::vector<Spot> spots;
  spots.reserve(squares.size());
  for (const auto& square : squares) spots.emplace_back(square.x, square.y);
  return spots;
}

/// Whether the step's lane has no queen, and `safe` is exactly its safe squares.
template <typename Board, typename Step>
bool sees_truly(const Board& board, const Step& step) {
  std::vector<Spot> queens = spots_of(board.queens);
  for (const Spot& trial : spots_of(step.supposed)) queens.push_back(trial);
  const std::vector<Spot> rocks = spots_of(board.rocks);
  std::vector<Spot> safe;
  for (int i = 0; i < board.n; ++i) {
    const Spot spot =
        static_cast<int>(step.group.kind) == 0 ? Spot{i, step.group.index} : Spot{step.group.index, i};
    bool open = std::count(rocks.begin(), rocks.end(), spot) == 0;
    for (const Spot& queen : queens) {
      if (queen == spot) return false;
      open = open && !attack(queen.first, queen.second, spot.first, spot.second);
    }
    if (open) safe.push_back(spot);
  }
  return safe == spots_of(step.safe);
}

/// Whether the steps from `at` on show that the board with `trials` on it has no completion, unless through
/// `spared`. Leaves `at` after the last step that it has used.
template <typename Board, typename Steps>
bool refutes(const Board& board, const Steps& steps, std::size_t& at,  // NOLINT(misc-no-recursion)
             const std::vector<Spot>& trials = {}, Spot spared = {-1, -1}) {
  if (at == steps.size()) return false;
  const auto& step = steps[at++];
  if (spots_of(step.supposed) != trials || !sees_truly(board, step)) return false;
  for (const Spot& spot : spots_of(step.safe)) {
    std::vector<Spot> more = trials;
    more.push_back(spot);
    if (spot != spared && !refutes(board, steps, at, more)) return false;
  }
  return true;
}

/// Whether all the steps together prove a dead end.
template <typename Board, typename Steps>
bool proves_dead_end(const Board& board, const Steps& steps) {
  std::size_t at = 0;
  return refutes(board, steps, at) && at == steps.size();
}

}  // namespace oracle
