#include "game/puzzle/open_squares.hpp"

#include <bit>
#include <cassert>

namespace queens::game {

OpenSquares::OpenSquares(const Placement& placement) : rules_(placement.rules), n_(placement.n) {
  assert(n_ >= 1 && n_ <= largest_puzzle_size(rules_));
  const std::uint32_t all = (1U << n_) - 1;
  waiting_ = all * (bit_of(Group::Kind::row, 0) | bit_of(Group::Kind::column, 0) |
                    (rules_.has_regions() ? bit_of(Group::Kind::region, 0) : 0));
  for (int y = 0; y < n_; ++y) open_[y] = all;
  for (const Square queen : placement.queens) place(queen);
  for (const Square rock : placement.rocks) close(rock);
}

void OpenSquares::place(Square queen) {
  assert(is_open(queen));
  waiting_ &= ~(bit_of(Group::Kind::row, queen.y) | bit_of(Group::Kind::column, queen.x));
  if (rules_.has_regions()) waiting_ &= ~bit_of(Group::Kind::region, rules_.region_at(queen));
  open_[queen.y] = 0;
  for (std::uint32_t rows = of_kind(waiting_, Group::Kind::row); rows != 0; rows &= rows - 1) {
    const int y = std::countr_zero(rows);
    open_[y] &= ~rules_.attacked_in_row(queen, y);
  }
}

Group OpenSquares::first_group(Groups groups) {
  assert(groups != 0);
  const int bit = std::countr_zero(groups);
  return {static_cast<Group::Kind>(bit / largest), bit % largest};
}

OpenSquares::Survey OpenSquares::survey() const {
  Groups some = 0;     // The groups with at least one open square,
  Groups several = 0;  // and those with at least two.
  for (std::uint32_t rows = of_kind(waiting_, Group::Kind::row); rows != 0; rows &= rows - 1) {
    const int y = std::countr_zero(rows);
    const std::uint32_t row = open_[y];
    const Groups columns = row * bit_of(Group::Kind::column, 0);
    several |= (some & columns) | static_cast<Groups>((row & (row - 1)) != 0) << y;
    some |= columns | static_cast<Groups>(row != 0) << y;
  }
  for (int y = 0; rules_.has_regions() && y < n_; ++y) {
    for (std::uint32_t row = open_[y]; row != 0; row &= row - 1) {
      const Groups region = bit_of(Group::Kind::region, rules_.region_at({std::countr_zero(row), y}));
      several |= some & region;
      some |= region;
    }
  }
  return {waiting_, waiting_ & ~some, some & ~several};
}

std::uint32_t OpenSquares::open_in_row(Group group, int y) const {
  if (group.kind == Group::Kind::row) return y == group.index ? open_[y] : 0;
  return open_[y] &
         (group.kind == Group::Kind::column ? 1U << group.index : rules_.region_in_row(group.index, y));
}

int OpenSquares::count_open(Group group) const {
  if (group.kind == Group::Kind::row) return std::popcount(open_[group.index]);
  int count = 0;
  for (int y = 0; y < n_; ++y) {
    if (const std::uint32_t row = open_in_row(group, y); row != 0) count += std::popcount(row);
  }
  return count;
}

std::vector<Square> OpenSquares::open_squares_of(Group group) const {
  std::vector<Square> squares;
  for (int y = 0; y < n_; ++y) {
    for (std::uint32_t row = open_in_row(group, y); row != 0; row &= row - 1) {
      squares.push_back({std::countr_zero(row), y});
    }
  }
  return squares;
}

Square OpenSquares::first_open_of(Group group) const {
  int y = group.kind == Group::Kind::row ? group.index : 0;
  while (y + 1 < n_ && open_in_row(group, y) == 0) ++y;
  return {std::countr_zero(open_in_row(group, y)), y};
}

Group OpenSquares::tightest_group() const {
  Group best = tightest_row().group();
  for (std::uint32_t regions = of_kind(waiting_, Group::Kind::region); regions != 0; regions &= regions - 1) {
    const Group region{Group::Kind::region, std::countr_zero(regions)};
    if (count_open(region) < count_open(best)) best = region;
  }
  return best;
}

unsigned OpenSquares::open_in(Lane lane) const {
  if (lane.is_row) return open_[lane.index];
  unsigned steps = 0;
  for (int y = 0; y < n_; ++y) steps |= (open_[y] >> lane.index & 1U) << y;
  return steps;
}

std::vector<Square> OpenSquares::squares_in(Lane lane) const {
  return open_squares_of(lane.group());
}

OpenSquares::Scan OpenSquares::scan() const {
  assert(n_ <= 16);
  const auto lanes = [](Groups groups) {
    return of_kind(groups, Group::Kind::column) << 16 | of_kind(groups, Group::Kind::row);
  };
  const Survey groups = survey();
  return {lanes(groups.waiting), lanes(groups.empty), lanes(groups.single)};
}

Lane OpenSquares::first_lane(std::uint32_t lanes) {
  assert(lanes != 0);
  const int bit = std::countr_zero(lanes);
  return {bit < 16, bit % 16};
}

Square OpenSquares::first_open(Lane lane) const {
  return first_open_of(lane.group());
}

Lane OpenSquares::tightest_row() const {
  Lane best;
  int fewest = n_ + 1;
  for (std::uint32_t rows = of_kind(waiting_, Group::Kind::row); rows != 0; rows &= rows - 1) {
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
