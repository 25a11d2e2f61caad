#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "queens/placement.hpp"

// Who attacks whom, under a placement's own rules.
namespace queens {

/// "column", "row" or "diagonal", as the command spells them. Not translated.
std::string_view line_name(Line line);

inline constexpr std::size_t default_pair_limit = 10'000;

/// Every attacking pair, or `limit` of them if there are more, sorted by their squares. A queen between two
/// others does not shield them. The work is linear in n, the queens and the limit.
std::vector<Attack> attacking_pairs(const Placement& placement, std::size_t limit = default_pair_limit);

/// How many attacking pairs there are, without listing them.
std::uint64_t count_attacking_pairs(const Placement& placement);

/// Only the pairs that are next to each other along their line: fewer than four for each queen, and
/// together they draw the same lines as all pairs do. The queens of one region are chained in the same way.
std::vector<Attack> neighbouring_pairs(const Placement& placement);

/// For each square, at `y * n + x`, whether a queen on another square attacks it. n is at most
/// `max_board_size`.
std::vector<bool> attacked_squares(const Placement& placement);

/// Whether any two queens attack each other.
bool has_attack(const Placement& placement);

/// Whether two queens attack each other, or one stands on a rock.
bool breaks_rules(const Placement& placement);

/// n queens, none attacked and none on a rock.
bool is_solved(const Placement& placement);

/// One column of the Added/Subtracted table.
struct TableEntry {
  Square queen;
  int added = 0;       ///< y + x
  int subtracted = 0;  ///< y - x
  bool column_repeats = false;
  bool row_repeats = false;
  bool added_repeats = false;
  bool subtracted_repeats = false;
};

/// The table of the permutation test, which is about the classic rules: an entry for each queen, from left to
/// right.
std::vector<TableEntry> permutation_table(const Placement& placement);

}  // namespace queens
