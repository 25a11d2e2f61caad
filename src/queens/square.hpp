#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace queens {

/// Column `x` counts from the left and row `y` from the bottom, both from 0.
struct Square {
  int x = 0;
  int y = 0;

  friend constexpr auto operator<=>(const Square&, const Square&) = default;
};

/// The four directions. A rising diagonal (/) has one difference y - x, and a falling one (\) has one sum
/// y + x.
enum class Line : std::uint8_t { column, row, rising_diagonal, falling_diagonal };

inline constexpr std::array all_lines{Line::column, Line::row, Line::rising_diagonal, Line::falling_diagonal};

/// The number that all squares of the line through `square` share: x, y, y - x or y + x.
constexpr int line_number(Line line, Square square) {
  if (line == Line::column) return square.x;
  if (line == Line::row) return square.y;
  return line == Line::rising_diagonal ? square.y - square.x : square.y + square.x;
}

/// Numbers all the lines of an n × n board in one range below 6n, to index a table: n columns, n rows, 2n
/// falling diagonals, 2n rising ones.
constexpr int line_slot(Line line, Square square, int n) {
  constexpr std::array first_slot{0, 1, 5, 2};
  return first_slot[static_cast<int>(line)] * n + line_number(line, square);
}

/// The line on which two different squares lie, if there is one.
constexpr std::optional<Line> shared_line(Square a, Square b) {
  if (a == b) return std::nullopt;
  for (const Line line : all_lines) {
    if (line_number(line, a) == line_number(line, b)) return line;
  }
  return std::nullopt;
}

/// Whether queens on two different squares attack each other under the classic rules. Code that has a
/// position asks its RuleSet instead.
constexpr bool attacks(Square a, Square b) {
  const auto share = [a, b](Line line) { return line_number(line, a) == line_number(line, b); };
  return a != b && (share(Line::column) || share(Line::row) || share(Line::rising_diagonal) ||
                    share(Line::falling_diagonal));
}

constexpr bool on_board(Square square, int n) {
  return square.x >= 0 && square.x < n && square.y >= 0 && square.y < n;
}

}  // namespace queens
