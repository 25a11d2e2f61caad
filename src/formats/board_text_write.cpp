#include "formats/board_text.hpp"

#include "queens/solution.hpp"

namespace queens::formats {

std::string write_list(std::span<const int> rows) {
  std::string text = "[";
  for (const int row : rows) {
    if (text.size() > 1) text += ", ";
    text += row == no_queen ? "_" : std::to_string(row);
  }
  text += ']';
  return text;
}

std::string write_grid(const Placement& placement, char row_end) {
  const std::size_t n = placement.n;
  if (n == 0) return {};
  std::string text(n * (n + 1) - 1, '.');
  const auto cell = [&](Square square) -> char& { return text[(n - 1 - square.y) * (n + 1) + square.x]; };
  for (std::size_t end = n; end < text.size(); end += n + 1) text[end] = row_end;
  for (const Square rock : placement.rocks) cell(rock) = '#';
  for (const Square queen : placement.queens) cell(queen) = 'Q';
  return text;
}

std::string write_board(const Placement& placement) {
  const std::optional<std::vector<int>> rows = placement.rocks.empty() ? rows_of(placement) : std::nullopt;
  return rows ? write_list(*rows) : write_grid(placement, '/');
}

}  // namespace queens::formats
