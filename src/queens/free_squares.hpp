#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "queens/placement.hpp"

// The searches' own picture of a board. Not for use outside this folder.
namespace queens {

using Mask = std::uint64_t;

/// The squares that can still take a queen, kept twice: bit y of column x, and bit x of row y.
class FreeSquares {
 public:
  /// The two axes.
  static constexpr int columns = 0;
  static constexpr int rows = 1;

  /// For a placement of at most `max_board_size`.
  explicit FreeSquares(const Placement& placement) {
    const Mask all = placement.n == max_board_size ? ~Mask{0} : bit(placement.n) - 1;
    open_.fill(all);
    for (auto& lines : free_) lines.fill(all);
    for (const Square rock : placement.rocks) {
      free_[columns][rock.x] &= ~bit(rock.y);
      free_[rows][rock.y] &= ~bit(rock.x);
    }
    for (const Square queen : placement.queens) assign_after(*this, queen);
  }

  /// The lines of an axis that have no queen yet.
  [[nodiscard]] Mask open(int axis) const { return open_[axis]; }

  /// The free squares of an open line.
  [[nodiscard]] Mask along(int axis, int index) const { return free_[axis][index]; }

  /// Becomes `before` with one more queen. Only open lines are copied, so deep nodes are cheap.
  void assign_after(const FreeSquares& before, Square queen) {
    assign_axis(before, columns, queen.x, queen.y);
    assign_axis(before, rows, queen.y, queen.x);
  }

  static constexpr Mask bit(int index) { return Mask{1} << index; }

 private:
  void assign_axis(const FreeSquares& before, int axis, int line, int across) {
    const Mask queen = bit(across);
    open_[axis] = before.open_[axis] & ~bit(line);
    for (Mask open = open_[axis]; open != 0; open &= open - 1) {
      const int index = std::countr_zero(open);
      const int distance = index < line ? line - index : index - line;
      free_[axis][index] = before.free_[axis][index] & ~(queen | queen << distance | queen >> distance);
    }
  }

  std::array<Mask, 2> open_{};
  std::array<std::array<Mask, max_board_size>, 2> free_{};
};

}  // namespace queens
