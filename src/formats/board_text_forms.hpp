#pragma once

#include "formats/board_text.hpp"
#include "formats/board_text_scanner.hpp"

// The forms of board text. Each reader gets the board alone, with no title.
namespace queens::formats::board_text {

/// Whether a word is a number, or stands for an empty column.
bool is_list_cell(std::string_view word);
Result<BoardText> read_list(Passage passage, const ReadOptions& options);

bool is_grid_word(std::string_view word);
Result<BoardText> read_grid(Passage passage, const ReadOptions& options);

bool is_chess_square(std::string_view word);
Result<BoardText> read_chess_squares(Passage passage, const ReadOptions& options);

/// Whole numbers only: column, row, column, row...
Result<BoardText> read_pairs(Passage passage, const ReadOptions& options);

/// A list, a grid or chess squares, whichever the passage is.
Result<BoardText> read_plain(Passage passage, const ReadOptions& options);

/// Whether each row has one queen: a sign that a text was understood.
bool fills_each_row(const Placement& board);

/// The refusal of a board that is larger than `max_size`.
Error too_large(int max_size);

}  // namespace queens::formats::board_text
