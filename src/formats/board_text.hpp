#pragma once

#include <cstddef>
#include <functional>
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

/// Reads UTF-8 text that holds one board, with anything else around it. Several boards are an error.
Result<BoardText> read_board(std::string_view text, const ReadOptions& options = {});

/// Gets the line on which a board starts, and the board or what is wrong with it. It may take the board.
using BoardVisitor = std::function<void(int line, Result<BoardText>& board)>;

/// Reads every board in the text, and returns a note about the lines that hold none. An only board has that
/// note in its own instead. Text with no board, or only one that cannot be read, is an error.
Result<std::string> read_boards(std::string_view text, const ReadOptions& options, const BoardVisitor& visit);

/// Whether read_boards() would find more than one.
bool has_several_boards(std::string_view text);

/// "[1, 3, 0, 2]", with `_` for `no_queen`.
std::string write_list(std::span<const int> rows);

/// Rows of `Q`, `#` and `.`, top row first, with `row_end` between them and none after the last.
/// Any beds come first, and stand alone if nothing is on them.
std::string write_grid(const Placement& placement, char row_end = '\n');

/// "n=4 a2 b4 c1 d3". Rocks and beds are left out.
std::string write_squares(const Placement& placement);

/// The first field of FEN, with white queens: "1Q2/3Q/Q3/2Q1". Rocks and beds are left out.
std::string write_fen(const Placement& placement);

/// One line that reads back as the same board: the list if it can express the board, else the grid.
std::string write_board(const Placement& placement);

}  // namespace queens::formats
