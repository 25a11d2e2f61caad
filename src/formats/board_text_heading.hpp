#pragma once

#include <optional>

#include "formats/board_text_scanner.hpp"

namespace queens::formats::board_text {

/// What stood around a board in its text.
struct Heading {
  int last_title_line = 0;        ///< 0 if there was no title.
  std::optional<int> n;           ///< From "n=8" before or after the board.
  std::optional<int> n_in_title;  ///< From a title such as "My board, n = 8".
};

/// Removes titles, a label and a stated size, and leaves the board alone in `passage`.
Heading take_heading(Passage& passage);

}  // namespace queens::formats::board_text
