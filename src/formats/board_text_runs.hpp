#pragma once

#include <optional>
#include <string_view>

#include "formats/board_text_scanner.hpp"
#include "formats/board_text_size.hpp"

// Tells data from prose. A run is a stretch of words that could belong to a board, and it ends at a word of
// prose, a label's `:` or `=`, a bracket, or the end of a line that does not wrap.
namespace queens::formats::board_text {

struct Run {
  Passage passage;
  std::string_view label;  ///< The word before it on its line, if that was not data.
  int words = 0;
  int cells = 0;    ///< Words that a list can hold.
  int numbers = 0;  ///< Those of them that are whole numbers.
  int zeros = 0;
  int symbols = 0;  ///< Words that a grid can hold.
  int squares = 0;
  int highest = 0;
  int depth = 0;       ///< The brackets that are open around it.
  int shallowest = 0;  ///< The fewest that were open since the run before.
  bool bracketed = false;
  bool assigned = false;  ///< Whether it follows `:` or `=`.
};

class RunScanner {
 public:
  explicit RunScanner(Passage passage) : rest_(passage) {}

  /// The next run of this line. After the last it returns nothing, and moves to the next line.
  std::optional<Run> next();

  [[nodiscard]] Passage rest() const { return rest_; }
  [[nodiscard]] bool in_brackets() const { return depth_ > 0; }
  void skip_to(Passage line_start) { rest_ = line_start; }

  /// The words of prose that were passed, not counting those that state a size.
  int prose = 0;
  StatedSize size;

 private:
  bool take_size(std::string_view word);
  bool wraps(const Run& run, bool after_comma);

  Passage rest_;
  int depth_ = 0;
  int shallowest_ = 0;
};

/// Whether a line has a word of prose, a label or a size.
bool has_prose(std::string_view line);

/// "true" or "false", as the grid symbol that it stands for.
std::optional<char> truth_symbol(std::string_view word);

}  // namespace queens::formats::board_text
