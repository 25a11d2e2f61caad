#include "queens/enumerate.hpp"

#include <bit>
#include <cassert>

#include "queens/conflicts.hpp"
#include "queens/free_squares.hpp"

namespace queens {

Enumerator::Enumerator(const Placement& placement) : columns_(placement.n), rows_(placement.n) {
  assert(placement.n <= max_board_size && placement.rules.is_classic());
  if (breaks_rules(placement)) {
    x_ = -1;
    return;
  }
  const FreeSquares free(placement, Diagonals(placement));
  for (int x = 0; x < placement.n; ++x) columns_[x].allowed = free.along({SearchLane::columns, x});
  for (const Square queen : placement.queens) columns_[queen.x].allowed = bit(queen.y);
  if (placement.n > 0) columns_[0].untried = columns_[0].allowed;
}

Enumerator::Step Enumerator::advance(std::uint64_t max_nodes) {
  const int n = static_cast<int>(rows_.size());
  if (n == 0) {
    // The empty board has one solution, with no queen in it.
    const Step step = x_ == 0 ? Step::found : Step::finished;
    x_ = -1;
    return step;
  }
  // Locals, because the compiler must assume that a store to a column may change a member.
  int x = x_;
  std::uint64_t spent = 0;
  Step step = Step::finished;
  while (x >= 0) {
    Column& column = columns_[x];
    if (column.untried == 0) {
      --x;
      continue;
    }
    if (spent == max_nodes) {
      step = Step::paused;
      break;
    }
    ++spent;
    rows_[x] = std::countr_zero(column.untried);
    const Mask queen = column.untried & -column.untried;
    column.untried ^= queen;
    if (x + 1 == n) {
      step = Step::found;
      break;
    }
    Column& next = columns_[++x];
    next.level = column.level | queen;
    next.rising = (column.rising | queen) << 1;
    next.falling = (column.falling | queen) >> 1;
    next.untried = next.allowed & ~(next.level | next.rising | next.falling);
  }
  x_ = x;
  nodes_ += spent;
  return step;
}

}  // namespace queens
