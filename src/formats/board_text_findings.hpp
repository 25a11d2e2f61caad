#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "formats/board_text.hpp"
#include "formats/board_text_runs.hpp"

// Finds the boards in a text that may hold anything else too. docs/architecture.md has the design.
namespace queens::formats::board_text {

/// Fewer numbers than this are common in prose, and no board smaller than this but 1 × 1 has a solution.
inline constexpr int least_sure_width = 4;

/// A part of the text that is meant as one board, whether or not it can be read.
struct Finding {
  enum class Kind : std::uint8_t {
    plain,  ///< A list, a grid or chess squares, with nothing around it.
    list,
    drawing,  ///< A grid, written again without its frame and labels.
    digits,   ///< A list with no separators, written again with them.
    pairs,    ///< Written again as column, row, column, row...
    quoted,   ///< From a link or from JSON.
    refusal,  ///< The passage is the message.
  };

  /// What stands before a list. Only a mark, such as a bracket or a colon, shows where it starts.
  enum class Start : std::uint8_t { mark, nothing, word };

  Passage passage;
  Kind kind = Kind::plain;
  /// Such as "N4" or "1234": it counts only if the text has no surer board, or has boards of its width.
  bool doubtful = false;
  int width = 0;
  StatedSize size;
  std::int8_t base = -1;  ///< Or 0 or 1, where a link or JSON states it.
  Start start = Start::mark;
};

/// Whether it is digits that ran together, and could be a solution's as none repeats.
bool has_distinct_digits(const Finding& found);

struct Findings {
  std::vector<Finding> boards;
  std::vector<int> idle_lines;  ///< Those with words that are part of no board, in no set order.
  StatedSize size;              ///< The one in force.
  bool numbered = false;        ///< Whether the lists lost their first numbers, which only numbered them.

  void add(Passage passage, Finding::Kind kind, int width = 0, bool doubtful = false);
  /// For a board that had to be written again.
  void add_rewritten(std::string text, int line, Finding::Kind kind, int width = 0, bool doubtful = false);
  /// The text, which then lasts as long as the findings.
  std::string_view keep(std::string text);

 private:
  std::vector<std::unique_ptr<std::string>> rewritten_;
};

Findings find_boards(Passage text, const ReadOptions& options);

/// What the start of a passage holds. read_plain() could misread any but one board.
enum class Opening : std::uint8_t { one_board, several_boards, prose };
Opening opening_of(Passage passage);

/// Deals with lists whose first number may only number them, as in "Solution 1 1 3 0 2".
void settle_item_numbers(Findings& findings, const ReadOptions& options);

/// Adds the boards that a line gives as links, as FEN or in the command's JSON. False if it has none.
bool find_quoted_boards(Passage line, Findings& findings);

}  // namespace queens::formats::board_text
