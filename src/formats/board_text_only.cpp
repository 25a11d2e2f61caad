#include "formats/board_text_only.hpp"

#include <algorithm>
#include <array>

#include "formats/board_text_census.hpp"
#include "formats/board_text_forms.hpp"
#include "queens/text.hpp"

namespace queens::formats::board_text {
namespace {

/// A row such as "..Z." is a mistake to report, not a title to skip.
bool is_row_with_one_slip(Passage line) {
  int symbols = 0;
  int slips = 0;
  Scanner scanner(line);
  for (Token token = scanner.next_word(); token.kind == Token::Kind::word && slips < 2;
       token = scanner.next_word()) {
    for (std::string_view word = token.text; !word.empty() && slips < 2;) {
      const bool symbol = take_symbol(word).has_value();
      ++(symbol ? symbols : slips);
      if (!symbol) word.remove_prefix(1);
    }
  }
  return slips == 1 && symbols >= 3;
}

bool is_title(Passage line, Passage below) {
  const WordCensus census = census_of(line);
  if (census.foreign > 0 || (census.numbers > 0 && census.symbols > 0)) return !is_row_with_one_slip(line);
  const std::string_view first = Scanner(line).next_word().text;
  // "10x10" is all grid symbols, but no grid mixes two kinds of queen.
  std::string_view start = line.text.substr(first.data() - line.text.data());
  if (take_dimensions(start)) return true;
  // A heading such as "8", "N8" or "Q" could start a board, but not one like the board below it.
  const WordCensus rest = census_of(below);
  if (census.squares > 0) return rest.squares == 0 && form_of(below) != Form::chess;
  if (census.words != 1) return false;
  if (census.symbols > 0) return rest.numbers > rest.symbols || (first.size() == 2 && rest.lines > 2);
  const bool above_row = rest.lines == 1 && rest.words > 1;
  return census.numbers > 0 && line.text.find_first_of("[({") == std::string_view::npos &&
         (above_row || form_of(below) != Form::list);
}

/// A lone number after a label is mostly a total, as in "Solutions: 0", unless the label is a board's.
bool names_a_board(std::string_view label) {
  constexpr std::array<std::string_view, 4> names{"board", "queens", "rows", "solution"};
  const std::vector<std::string_view> words = split(trimmed(label), ' ');
  return trimmed(label).size() == 1 || std::any_of(words.begin(), words.end(), [&](std::string_view word) {
           return std::any_of(names.begin(), names.end(),
                              [word](std::string_view name) { return spells(word, name); });
         });
}

/// "Enter n" or "Board size".
bool asks_for_size(std::string_view label) {
  const std::string_view last = split(trimmed(label), ' ').back();
  return spells(last, "n") || spells(last, "size");
}

/// Takes "p =" or "Solution:" or "array" from the front of a board on its line.
void skip_label(Passage& passage) {
  const Token word = Scanner(passage).next_word();
  if (word.kind != Token::Kind::word || !is_letter(word.text[0])) return;
  constexpr std::size_t longest_label = 40;
  Passage start{passage.text.substr(word.text.data() - passage.text.data(), longest_label)};
  const std::string_view label = take_line(start).text;
  const std::size_t end = label.find_first_of(":=[(");
  if (end == std::string_view::npos) return;
  const bool bracket = label[end] == '[' || label[end] == '(';
  if (bracket && (is_grid_word(word.text) || is_chess_square(word.text))) return;
  const std::string_view rest =
      passage.text.substr(label.data() - passage.text.data() + end + (bracket ? 0 : 1));
  if (parse_number<int>(trimmed(rest)) && !names_a_board(label.substr(0, end))) return;
  if (asks_for_size(label.substr(0, end))) return;
  // "Solution: (0, 0)" is one square, and not a list of two rows.
  if (trimmed(rest).starts_with('(') && std::count(rest.begin(), rest.end(), ',') == 1) return;
  passage = {rest, word.line};
}

/// Removes titles, a label and a size, and leaves the board alone in the finding's passage.
void take_heading(OnlyBoard& only, int max_titles) {
  Passage& passage = only.finding.passage;
  const auto note_size = [&only](std::optional<int> n) {
    if (n) only.finding.size = {StatedSize::Kind::demanded, *n};
  };
  note_size(take_last_size(passage));
  for (;; ++only.titles) {
    note_size(take_first_size(passage));
    const Token word = Scanner(passage).next_word();
    if (word.kind != Token::Kind::word || only.titles >= max_titles) break;
    Passage below = passage;
    Passage line = take_line(below);
    while (line.line < word.line) line = take_line(below);
    // "p = [1, 3," goes on below.
    const bool opens_board =
        line.text.find('[') != std::string_view::npos && line.text.find(']') == std::string_view::npos;
    if (opens_board || !has_word(below) || !is_title(line, below)) break;
    only.last_title_line = line.line;
    passage = below;
  }
  skip_label(passage);
}

/// "Q", "N8" and "2024" are titles, unless one is a square among others, or digits that could be a solution.
bool is_only_a_title(const Finding& found, Passage board) {
  if (found.kind == Finding::Kind::digits) return !has_distinct_digits(found);
  return found.doubtful && found.kind == Finding::Kind::plain &&
         (form_of(found.passage) != Form::chess || form_of(board) != Form::chess);
}

}  // namespace

std::optional<OnlyBoard> find_only_board(Passage text, int max_titles) {
  OnlyBoard only{{.passage = text}};
  take_heading(only, max_titles);
  Passage& board = only.finding.passage;
  const Opening opening = opening_of(board);
  if (opening == Opening::prose) return std::nullopt;
  only.may_be_several = opening == Opening::several_boards;

  const Findings above = find_boards({text.text.substr(0, board.text.data() - text.text.data())}, {});
  only.has_boards_above =
      !std::all_of(above.boards.begin(), above.boards.end(),
                   [board](const Finding& found) { return is_only_a_title(found, board); });
  if (only.finding.size.kind == StatedSize::Kind::none) only.finding.size = above.size;
  skip_empty_lines(board);
  return only;
}

}  // namespace queens::formats::board_text
