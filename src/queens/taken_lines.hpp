#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "queens/square.hpp"

namespace queens {

/// Which columns, rows and diagonals of a board of any size hold a queen, at one bit a line.
class TakenLines {
 public:
  explicit TakenLines(int n) : n_(n), bits_(static_cast<std::size_t>(n) * 6 / 32 + 1) {}

  /// Takes the four lines through a square of the board. False if one of them was taken already.
  bool take(Square square) {
    const bool column = take_bit(line_slot(Line::column, square, n_));
    const bool row = take_bit(line_slot(Line::row, square, n_));
    const bool falling = take_bit(line_slot(Line::falling_diagonal, square, n_));
    const bool rising = take_bit(line_slot(Line::rising_diagonal, square, n_));
    return column && row && falling && rising;
  }

 private:
  bool take_bit(unsigned index) {
    std::uint32_t& word = bits_[index / 32];
    const std::uint32_t before = word;
    word |= 1U << (index % 32);
    return word != before;
  }

  int n_;
  std::vector<std::uint32_t> bits_;
};

}  // namespace queens
