#include "formats/board_text.hpp"

#include "formats/beds_text.hpp"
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
  const bool beds = placement.rules.has_regions();
  if (beds && placement.queens.empty() && placement.rocks.empty()) return write_beds(placement, row_end);
  std::string text(n * (n + 1) - 1, '.');
  const auto cell = [&](Square square) -> char& { return text[(n - 1 - square.y) * (n + 1) + square.x]; };
  for (std::size_t end = n; end < text.size(); end += n + 1) text[end] = row_end;
  for (const Square rock : placement.rocks) cell(rock) = '#';
  for (const Square queen : placement.queens) cell(queen) = 'Q';
  return beds ? write_beds(placement, row_end) + row_end + text : text;
}

std::string write_board(const Placement& placement) {
  const std::optional<std::vector<int>> rows = placement.rocks.empty() ? rows_of(placement) : std::nullopt;
  if (!placement.rules.has_regions()) return rows ? write_list(*rows) : write_grid(placement, '/');
  if (!rows || placement.queens.empty()) return write_grid(placement, '/');
  return write_beds(placement, '/') + '/' + write_list(*rows);
}

}  // namespace queens::formats
