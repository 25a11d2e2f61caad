#pragma once

#include <cstdint>

#include "formats/board_text_scanner.hpp"

// Tells the three forms of board text apart by their words.
namespace queens::formats::board_text {

/// What the words at the start of a passage could be.
struct WordCensus {
  int words = 0;
  int lines = 0;    ///< Those with words.
  int numbers = 0;  ///< Words that only a list can hold, such as 7.
  int symbols = 0;  ///< Words that only a grid can hold, such as ..Q. or 0010.
  int dots = 0;     ///< Lone dots and dashes, which are likelier in a grid.
  int squares = 0;  ///< Words that only chess notation can hold.
  int foreign = 0;
  int highest = 0;      ///< Among words that suit both a list and a grid, such as 10.
  int rows_closed = 0;  ///< By a slash or a bracket.
};

WordCensus census_of(Passage passage);

enum class Form : std::uint8_t { list, grid, chess };

/// For a passage with a mistake in it, the form whose reader will explain that best.
Form form_of(Passage passage);

bool has_word(Passage passage);

}  // namespace queens::formats::board_text
