#include "game/puzzle/open_squares.hpp"

#include <bit>
#include <cassert>
#include <cstdlib>

namespace queens::game {

OpenSquares::OpenSquares(const Placement& placement) : n_(placement.n) {
  assert(n_ >= 1 && n_ <= max_puzzle_size);
  const auto all = static_cast<Mask>((1U << n_) - 1);
  rows_left_ = columns_left_ = all;
  for (int y = 0; y < n_; ++y) open_[y] = all;
  for (const Square queen : placement.queens) place(queen);
  for (const Square rock : placement.rocks) close(rock);
}

void OpenSquares::place(Square queen) {
  assert(is_open(queen));
  const unsigned column = 1U << queen.x;
  for (int y = 0; y < n_; ++y) {
    const int distance = std::abs(y - queen.y);
    open_[y] &= static_cast<Mask>(~(column | column << distance | column >> distance));
  }
  open_[queen.y] = 0;
  rows_left_ &= static_cast<Mask>(~(1U << queen.y));
  columns_left_ &= static_cast<Mask>(~column);
}

unsigned OpenSquares::open_in(Lane lane) const {
  if (lane.is_row) return open_[lane.index];
  unsigned steps = 0;
  for (int y = 0; y < n_; ++y) steps |= (open_[y] >> lane.index & 1U) << y;
  return steps;
}

std::vector<Square> OpenSquares::squares_in(Lane lane) const {
  std::vector<Square> squares;
  for (unsigned steps = open_in(lane); steps != 0; steps &= steps - 1) {
    squares.push_back(lane.at(std::countr_zero(steps)));
  }
  return squares;
}

OpenSquares::Scan OpenSquares::scan() const {
  std::uint32_t some = 0;     // lanes with at least one open square
  std::uint32_t several = 0;  // lanes with at least two
  for (int y = 0; y < n_; ++y) {
    const std::uint32_t row = open_[y];
    several |= (some & row << 16) | static_cast<std::uint32_t>((row & (row - 1)) != 0) << y;
    some |= row << 16 | static_cast<std::uint32_t>(row != 0) << y;
  }
  const std::uint32_t waiting = std::uint32_t{columns_left_} << 16 | rows_left_;
  return {waiting, waiting & ~some, some & ~several};
}

Lane OpenSquares::first_lane(std::uint32_t lanes) {
  assert(lanes != 0);
  const int bit = std::countr_zero(lanes);
  return {bit < 16, bit % 16};
}

Square OpenSquares::first_open(Lane lane) const {
  return lane.at(std::countr_zero(open_in(lane)));
}

Lane OpenSquares::tightest_row() const {
  Lane best;
  int fewest = n_ + 1;
  for (unsigned rows = rows_left_; rows != 0; rows &= rows - 1) {
    const int y = std::countr_zero(rows);
    const int count = std::popcount(open_[y]);
    if (count < fewest) {
      fewest = count;
      best.index = y;
    }
  }
  return best;
}

}  // namespace queens::game
