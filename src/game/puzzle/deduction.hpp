#pragma once

#include <optional>
#include <vector>

#include "game/puzzle/level.hpp"
#include "game/puzzle/open_squares.hpp"

// The three deductions. Each stays available, or becomes needless, as more squares close. So the order in
// which a player finds them never changes where they lead, and a hint exists from every right position.
namespace queens::game {

/// A what-if is short when it forces at most this many queens before a group runs out of squares.
inline constexpr int longest_what_if = 3;

/// A queen that has to stand on `square`, the only one left in `group`.
struct ForcedQueen {
  Lane lane;  ///< The same as `group`, unless that is a region.
  Square square;
  Group group{};
};

struct Deduction {
  Level level = Level::easy;
  /// Easy: the one square that takes a queen. Otherwise: the squares that cannot.
  std::vector<Square> squares;
  /// The same as `group`, unless that is a region.
  Lane lane;
  /// Hard: the queens that the supposed one would force, in order.
  std::vector<ForcedQueen> forced;
  /// Easy: the group with one square left. Otherwise: the group that would be left with none.
  Group group{};
};

/// The easiest deduction up to the level `hardest`; among equals, the one that comes nearest to placing a
/// queen.
std::optional<Deduction> next_deduction(const OpenSquares& open, Level hardest = Level::hard);

void apply(const Deduction& deduction, OpenSquares& open);

/// Makes every deduction up to the level `hardest`, without the cost of choosing and explaining them.
void deduce_all(OpenSquares& open, Level hardest);

/// The lowest level whose deductions finish the board, which also proves that it has exactly one completion.
std::optional<Level> grade(OpenSquares open);

}  // namespace queens::game
