#pragma once

#include <string>
#include <string_view>

#include "formats/board_text.hpp"

// A garden of flower beds as text: the word `beds`, a square grid with a letter for each bed, top row first,
// and then, if anything stands on it, a board in any other form. "beds/AABB/ACCB/ACDD/CCDD/[2, _, _, _]".
namespace queens::formats {

/// Whether the text has the word `beds` before its rows, or is a square of letters that could be nothing
/// else.
bool is_beds(std::string_view text);

/// For text that is_beds(). Its size must also be within `max_region_board_size`.
Result<BoardText> read_beds(std::string_view text, const ReadOptions& options);

/// The word and the grid, without queens or rocks, and with no `row_end` after the last row.
std::string write_beds(const Placement& placement, char row_end);

}  // namespace queens::formats
