#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/puzzle/level.hpp"
#include "queens/placement.hpp"

namespace queens::game {

/// A row or a column.
struct Lane {
  bool is_row = true;
  int index = 0;

  [[nodiscard]] constexpr Square at(int step) const {
    return is_row ? Square{step, index} : Square{index, step};
  }
  friend constexpr bool operator==(Lane, Lane) = default;
};

/// What a person with a pencil knows about a puzzle: which rows and columns still need a queen, and which
/// squares are free, that is, neither attacked nor a rock nor crossed out. Small enough to copy at every
/// step.
class OpenSquares {
 public:
  /// The board must be a puzzle's size, and its queens at peace.
  explicit OpenSquares(const Placement& placement);

  [[nodiscard]] int size() const { return n_; }
  [[nodiscard]] bool finished() const { return rows_left_ == 0; }
  [[nodiscard]] bool is_open(Square square) const { return (open_[square.y] >> square.x & 1U) != 0; }

  void place(Square queen);
  void close(Square square) { open_[square.y] &= static_cast<Mask>(~(1U << square.x)); }
  [[nodiscard]] OpenSquares with(Square queen) const {
    OpenSquares next = *this;
    next.place(queen);
    return next;
  }

  /// Bit i is set where lane.at(i) is open.
  [[nodiscard]] unsigned open_in(Lane lane) const;
  [[nodiscard]] std::vector<Square> squares_in(Lane lane) const;

  /// Sets of lanes: bit y stands for row y, and bit 16 + x for column x.
  struct Scan {
    std::uint32_t waiting = 0;  ///< The lanes that need a queen.
    std::uint32_t empty = 0;    ///< Those of them with no open square.
    std::uint32_t single = 0;   ///< Those with exactly one.
  };
  [[nodiscard]] Scan scan() const;

  /// The first lane of a set that is not empty.
  static Lane first_lane(std::uint32_t lanes);
  /// The first open square of a lane that has one.
  [[nodiscard]] Square first_open(Lane lane) const;
  /// The waiting row with the fewest open squares, on an unfinished board.
  [[nodiscard]] Lane tightest_row() const;

 private:
  using Mask = std::uint16_t;
  static_assert(max_puzzle_size <= 16, "a row must fit a Mask");

  std::array<Mask, max_puzzle_size> open_{};  ///< Bit x of open_[y] is the square (x, y).
  Mask rows_left_ = 0;
  Mask columns_left_ = 0;
  int n_ = 0;
};

}  // namespace queens::game
