#pragma once

#include <optional>

#include "formats/board_text_findings.hpp"

namespace queens::formats::board_text {

/// A text of the commonest shape: perhaps some titles, a label or a size, and then one list, grid or set of
/// chess squares to its end. Here a board is known by its place, so it may be tiny, blank or oddly wrapped.
struct OnlyBoard {
  Finding finding;
  int titles = 0;
  int last_title_line = 0;  ///< 0 if there is no title.
  /// Some of the titles are boards, or parts of one.
  bool has_boards_above = false;
  /// Several of its lines look like boards themselves.
  bool may_be_several = false;
};

/// Nothing if prose follows the board. Looks only at the board's start, so it is for the caller to see
/// whether it can be read.
std::optional<OnlyBoard> find_only_board(Passage text, int max_titles);

}  // namespace queens::formats::board_text
