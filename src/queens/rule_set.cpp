#include "queens/rule_set.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "queens/words.hpp"

namespace queens {

Result<RuleSet> RuleSet::with_regions(int n, std::span<const int> regions) {
  if (n < 1 || n > max_region_board_size) {
    return Error{
        say("A board with beds goes from 1 × 1 to {most} × {most}.", {{"most", max_region_board_size}})};
  }
  const Error wrong_beds{say_count("This board needs exactly {count} bed, with every square in it.",
                                   "This board needs exactly {count} beds, with every square in one of them.",
                                   n)};
  if (static_cast<int>(regions.size()) != n * n) return wrong_beds;
  auto tables = std::make_shared<Regions>();
  std::uint32_t seen = 0;
  for (int y = 0; y < n; ++y) {
    for (int x = 0; x < n; ++x) {
      const int region = regions[y * n + x];
      if (region < 0 || region >= n) return wrong_beds;
      tables->of_square[y][x] = static_cast<std::uint8_t>(region);
      tables->in_row[region][y] |= 1U << x;
      seen |= 1U << region;
    }
  }
  if (std::popcount(seen) != n) return wrong_beds;
  RuleSet rules;
  rules.regions_ = std::move(tables);
  rules.diagonal_reach_ = 1;
  return rules;
}

std::vector<Group> RuleSet::groups(int n) const {
  std::vector<Group> all;
  for (const Group::Kind kind : {Group::Kind::row, Group::Kind::column, Group::Kind::region}) {
    if (kind == Group::Kind::region && !has_regions()) continue;
    for (int index = 0; index < n; ++index) all.push_back({kind, index});
  }
  return all;
}

bool RuleSet::holds(Group group, Square square) const {
  if (group.kind == Group::Kind::region) return region_at(square) == group.index;
  return (group.kind == Group::Kind::row ? square.y : square.x) == group.index;
}

std::vector<Square> RuleSet::squares_of(Group group, int n) const {
  std::vector<Square> squares;
  for (int x = 0; x < n; ++x) {
    for (int y = 0; y < n; ++y) {
      if (holds(group, {x, y})) squares.push_back({x, y});
    }
  }
  return squares;
}

std::optional<Attack> RuleSet::attack(Square a, Square b) const {
  if (a == b) return std::nullopt;
  if (b < a) std::swap(a, b);
  if (const std::optional<Line> line = shared_line(a, b)) {
    if (*line == Line::column || *line == Line::row) return Attack{a, b, *line};
    if (b.x - a.x <= diagonal_reach_) {
      return Attack{a, b, *line, diagonal_reach_ == 1 ? Attack::Cause::touch : Attack::Cause::line};
    }
  }
  if (has_regions() && region_at(a) == region_at(b)) {
    return Attack{.first = a, .second = b, .cause = Attack::Cause::region};
  }
  return std::nullopt;
}

std::optional<Square> RuleSet::attacker_of(Square square, std::span<const Square> queens) const {
  for (const Square queen : queens) {
    if (attacks(queen, square)) return queen;
  }
  return std::nullopt;
}

bool operator==(const RuleSet& a, const RuleSet& b) {
  if (a.diagonal_reach_ != b.diagonal_reach_ || a.has_regions() != b.has_regions()) return false;
  return a.regions_ == b.regions_ || a.regions_->in_row == b.regions_->in_row;
}

}  // namespace queens
