#pragma once

#include <array>
#include <climits>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "queens/result.hpp"
#include "queens/square.hpp"

namespace queens {

/// The largest board that can be divided into regions.
inline constexpr int max_region_board_size = 18;

/// Squares that need exactly one queen between them.
struct Group {
  enum class Kind : std::uint8_t { row, column, region };

  Kind kind = Kind::row;
  int index = 0;

  friend constexpr bool operator==(Group, Group) = default;
};

/// Two squares whose queens attack each other, with `first < second`, and why they do.
struct Attack {
  enum class Cause : std::uint8_t {
    line,    ///< They share `line`, which counts from edge to edge.
    touch,   ///< They touch at a corner, along `line`, under rules in which long diagonals do not count.
    region,  ///< They share only a region. `line` means nothing.
  };

  Square first;
  Square second;
  Line line = Line::column;
  Cause cause = Cause::line;

  friend bool operator==(const Attack&, const Attack&) = default;
};

/// Which groups of squares need one queen each, and which squares a queen attacks. Cheap to copy.
class RuleSet {
 public:
  /// The classic rules, for any size: one queen in each row and column, and no two on a diagonal.
  RuleSet() = default;

  /// One queen in each row, column and region, and no two touching. Long diagonals do not count.
  /// `regions` holds each square's region, from 0 to n - 1, at `y * n + x`. These rules are for that n alone.
  static Result<RuleSet> with_regions(int n, std::span<const int> regions);

  /// Whether queens attack exactly when they share a line. The constructions and the searches for large
  /// boards know no other rules.
  [[nodiscard]] bool is_classic() const { return !has_regions() && diagonal_reach_ == INT_MAX; }
  [[nodiscard]] bool has_regions() const { return regions_ != nullptr; }
  /// Only for rules that have regions.
  [[nodiscard]] int region_at(Square square) const { return regions_->of_square[square.y][square.x]; }

  /// The rows, the columns, then any regions.
  [[nodiscard]] std::vector<Group> groups(int n) const;
  [[nodiscard]] bool holds(Group group, Square square) const;
  /// Column by column.
  [[nodiscard]] std::vector<Square> squares_of(Group group, int n) const;

  /// Why queens on two squares attack each other, if they do. A line or a touch comes before a region.
  [[nodiscard]] std::optional<Attack> attack(Square a, Square b) const;
  [[nodiscard]] bool attacks(Square a, Square b) const { return attack(a, b).has_value(); }
  /// The first of `queens` that attacks a square.
  [[nodiscard]] std::optional<Square> attacker_of(Square square, std::span<const Square> queens) const;

  // The same rules a row at a time, for deductions on boards up to `max_region_board_size`. Bit x stands for
  // the square (x, y).

  [[nodiscard]] std::uint32_t region_in_row(int region, int y) const { return regions_->in_row[region][y]; }

  /// What a queen attacks in another row than her own. Bits beyond the board may be set.
  [[nodiscard]] std::uint32_t attacked_in_row(Square queen, int y) const {
    const int distance = y > queen.y ? y - queen.y : queen.y - y;
    const std::uint32_t column = 1U << queen.x;
    return column | (distance <= diagonal_reach_ ? column << distance | column >> distance : 0) |
           (has_regions() ? region_in_row(region_at(queen), y) : 0);
  }

  friend bool operator==(const RuleSet& a, const RuleSet& b);

 private:
  struct Regions {
    template <typename T>
    using Table = std::array<std::array<T, max_region_board_size>, max_region_board_size>;

    Table<std::uint8_t> of_square{};
    Table<std::uint32_t> in_row{};
  };

  std::shared_ptr<const Regions> regions_;
  int diagonal_reach_ = INT_MAX;  ///< How many squares along a diagonal a queen attacks.
};

}  // namespace queens
