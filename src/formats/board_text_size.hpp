#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "formats/board_text_scanner.hpp"

// The ways in which a text states the size of its boards.
namespace queens::formats::board_text {

/// A firmer statement outranks a looser one.
struct StatedSize {
  enum class Kind : std::uint8_t {
    none,
    hinted,    ///< "8 queens", which may only count the queens.
    titled,    ///< "Size 8", "8x8", or "n=8" among other words. A list or a grid keeps its own size.
    demanded,  ///< "n=8" with no other prose on its line.
  };
  Kind kind = Kind::none;
  int n = 0;
};

/// The size that a statement starting with `word` gives, if any. `after` is the text that follows `word` in
/// the same string, and loses the rest of the statement.
StatedSize take_stated_size(std::string_view word, std::string_view& after);

/// Removes "8x8" or "8 × 8" from the front of `text`, and returns the 8.
std::optional<int> take_dimensions(std::string_view& text);

/// Remove "n=8" if it is the first, or the last, thing in the passage, and return the 8.
std::optional<int> take_first_size(Passage& passage);
std::optional<int> take_last_size(Passage& passage);

}  // namespace queens::formats::board_text
