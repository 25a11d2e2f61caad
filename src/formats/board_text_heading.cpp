#include "formats/board_text_heading.hpp"

#include <algorithm>

#include "formats/board_text_census.hpp"
#include "formats/board_text_forms.hpp"
#include "queens/text.hpp"

namespace queens::formats::board_text {
namespace {

constexpr int max_title_lines = 10;

/// "10x10" is all grid symbols, but no grid mixes two kinds of queen.
bool names_dimensions(std::string_view line) {
  const std::optional<int> width = take_number(line);
  line = trimmed(line);
  if (!width || *width < 2 || line.empty() || lowered(line[0]) != 'x') return false;
  line = trimmed(line.substr(1));
  return take_number(line) == width;
}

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
  if (names_dimensions(line.text.substr(first.data() - line.text.data()))) return true;
  // A heading such as "8", "N8" or "Q" could start a board, but not one like the board below it.
  const WordCensus rest = census_of(below);
  if (census.squares > 0) return rest.squares == 0 && form_of(below) != Form::chess;
  if (census.words != 1) return false;
  if (census.symbols > 0) return rest.numbers > rest.symbols || (first.size() == 2 && rest.lines > 2);
  const bool above_row = rest.lines == 1 && rest.words > 1;
  return census.numbers > 0 && line.text.find_first_of("[({") == std::string_view::npos &&
         (above_row || form_of(below) != Form::list);
}

/// "n=8" in a title, or at either end of the board.
struct StatedSize {
  int n = 0;
  std::string_view before;
  std::string_view after;
};

std::optional<StatedSize> find_size(std::string_view text) {
  for (std::size_t equals = text.find('='); equals != std::string_view::npos;
       equals = text.find('=', equals + 1)) {
    const std::size_t name = text.substr(0, equals).find_last_not_of(' ');
    if (name == std::string_view::npos || lowered(text[name]) != 'n' ||
        (name > 0 && is_letter(text[name - 1])))
      continue;
    std::string_view after = text.substr(equals + 1);
    after.remove_prefix(std::min(after.find_first_not_of(' '), after.size()));
    const std::optional<int> n = take_number(after);
    if (!n) continue;
    after.remove_prefix(std::min(after.find_first_not_of(":,; "), after.size()));
    return StatedSize{*n, text.substr(0, name), after};
  }
  return std::nullopt;
}

/// Removes a size from the start or the end of the passage.
void take_size(Passage& passage, std::optional<int>& n) {
  const std::optional<StatedSize> size = find_size(passage.text);
  if (!size) return;
  const Token first = Scanner({size->before, passage.line}).next_word();
  if (first.kind == Token::Kind::end) {
    passage = {size->after, first.line};
  } else if (!has_word({size->after})) {
    passage.text = size->before;
  } else {
    return;
  }
  n = size->n;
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
  passage = {passage.text.substr(label.data() - passage.text.data() + end + (bracket ? 0 : 1)), word.line};
}

}  // namespace

Heading take_heading(Passage& passage) {
  Heading heading;
  for (int titles = 0; titles < max_title_lines; ++titles) {
    take_size(passage, heading.n);
    const Token word = Scanner(passage).next_word();
    if (word.kind != Token::Kind::word) break;
    Passage below = passage;
    Passage line = take_line(below);
    while (line.line < word.line) line = take_line(below);
    // "p = [1, 3," goes on below.
    const bool opens_board =
        line.text.find('[') != std::string_view::npos && line.text.find(']') == std::string_view::npos;
    if (opens_board || !has_word(below) || !is_title(line, below)) break;
    if (const std::optional<StatedSize> stated = find_size(line.text)) heading.n_in_title = stated->n;
    heading.last_title_line = line.line;
    passage = below;
  }
  skip_label(passage);
  return heading;
}

}  // namespace queens::formats::board_text
