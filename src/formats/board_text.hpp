#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "queens/placement.hpp"
#include "queens/result.hpp"

// Boards as people type, paste and save them. docs/command.md describes the forms.
namespace queens::formats {

/// The largest grid, however large a list may be.
inline constexpr int max_grid_size = 1'000;

struct ReadOptions {
  /// The size of a board given as chess squares. A list or a grid of another size is an error.
  std::optional<int> n;
  /// Whether a list's rows count from 0 or from 1. Unset, the list decides.
  std::optional<int> base;
  int max_size = max_board_size;
  /// 0 lets `[]` through as the board with no squares.
  int min_size = 1;
};

struct BoardText {
  Placement placement;  ///< Its queens and its rocks are sorted.
  std::string note;     ///< How the text was understood, as whole sentences; may be empty.
};

/// The longest text that is read for boards up to `max_size`.
constexpr std::size_t max_board_text_bytes(int max_size) {
  constexpr std::size_t least = 1'000'000;
  const std::size_t for_list = static_cast<std::size_t>(max_size) * 16;
  return for_list > least ? for_list : least;
}

/// Reads UTF-8 text that holds a list, a grid, chess squares or flower beds.
Result<BoardText> read_board(std::string_view text, const ReadOptions& options = {});

/// "[1, 3, 0, 2]", with `_` for `no_queen`.
std::string write_list(std::span<const int> rows);

/// Rows of `Q`, `#` and `.`, top row first, with `row_end` between them and none after the last.
/// Any beds come first, and stand alone if nothing is on them.
std::string write_grid(const Placement& placement, char row_end = '\n');

/// One line that reads back as the same board: the list if it can express the board, else the grid.
std::string write_board(const Placement& placement);

}  // namespace queens::formats
