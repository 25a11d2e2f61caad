#include "formats/board_text.hpp"

#include <algorithm>
#include <utility>

#include "formats/board_text_forms.hpp"
#include "queens/text.hpp"

// Finds the board among titles and labels, and tells which form it has.
namespace queens::formats {
namespace board_text {
namespace {

enum class Form : std::uint8_t { list, grid, chess };

/// The form shows within this many words, which spares a second pass over a list of millions.
constexpr int words_to_sample = 5'000;
constexpr int max_title_lines = 10;

bool has_word(Passage passage) {
  return Scanner(passage).next_word().kind == Token::Kind::word;
}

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

void count_word(std::string_view word, WordCensus& census) {
  const bool padded = word.size() > 2 && word[0] == '0' && is_digit(word[1]);
  const bool negative = word == "-1";
  const bool list = (is_list_cell(word) && !padded) || negative;
  const bool grid = is_grid_word(word);
  ++census.words;
  if (list && grid) {
    census.dots += word == "." || word == "-" ? 1 : 0;
    census.highest = std::max(census.highest, take_number(word).value_or(0));
  } else if (grid) {
    ++census.symbols;
  } else if (is_list_cell(word)) {
    ++census.numbers;
  } else {
    ++(is_chess_square(word) ? census.squares : census.foreign);
  }
}

WordCensus census_of(Passage passage) {
  WordCensus census;
  Scanner scanner(passage);
  int line = 0;
  for (Token token = scanner.next(); token.kind != Token::Kind::end && census.words < words_to_sample;
       token = scanner.next()) {
    if (token.kind == Token::Kind::slash) census.rows_closed += 2;
    if (token.kind == Token::Kind::close) ++census.rows_closed;
    if (token.kind != Token::Kind::word) continue;
    if (token.line != std::exchange(line, token.line)) ++census.lines;
    count_word(token.text, census);
  }
  return census;
}

Form form_of(Passage passage) {
  const WordCensus census = census_of(passage);
  const std::string_view first = Scanner(passage).next_word().text;
  // Columns q and x share their letters with the grid's queens.
  const bool one_row = census.lines == 1 && census.rows_closed < 2;
  if (is_chess_square(first) &&
      (census.squares > census.symbols || (one_row && census.symbols + census.squares == census.words))) {
    return Form::chess;
  }
  if (census.squares > census.symbols + census.numbers + census.foreign && census.squares * 2 > census.words)
    return Form::chess;
  if (census.lines > 2 && census.words == census.lines * census.lines && census.numbers < census.lines)
    return Form::grid;
  if (census.numbers > census.symbols &&
      (one_row || census.lines == census.words || census.numbers > census.dots))
    return Form::list;
  if (census.symbols > 0) return Form::grid;
  if (census.foreign > 0 && first.find_first_of(".#") != std::string_view::npos) return Form::grid;
  // Only 0, 1 and marks for empty cells are left. One row or one column of those is a list.
  if (one_row) return census.words == 1 && census.dots == 1 ? Form::grid : Form::list;
  const bool one_column = census.lines == census.words && census.rows_closed < 2;
  const bool fits = census.highest <= census.words || census.words == words_to_sample;
  return one_column && fits && !(census.words == 2 && first.size() == 2) ? Form::list : Form::grid;
}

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
  if (census.foreign > 0) return !is_row_with_one_slip(line);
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

/// Moves past title lines, and returns the number of the last one, or 0.
int skip_titles(Passage& passage, std::optional<int>& size) {
  int title_line = 0;
  for (int titles = 0; titles < max_title_lines; ++titles) {
    take_size(passage, size);
    const Token word = Scanner(passage).next_word();
    if (word.kind != Token::Kind::word) break;
    Passage below = passage;
    Passage line = take_line(below);
    while (line.line < word.line) line = take_line(below);
    // "p = [1, 3," goes on below.
    const bool opens_board =
        line.text.find('[') != std::string_view::npos && line.text.find(']') == std::string_view::npos;
    if (opens_board || !has_word(below) || !is_title(line, below)) break;
    if (const std::optional<StatedSize> stated = find_size(line.text)) size = stated->n;
    title_line = line.line;
    passage = below;
  }
  return title_line;
}

Result<BoardText> read_form(Passage passage, const ReadOptions& options) {
  if (has_word(passage)) {
    const Form form = form_of(passage);
    if (form == Form::chess) return read_chess_squares(passage, options);
    return form == Form::list ? read_list(passage, options) : read_grid(passage, options);
  }
  if (trimmed(passage.text) == "[]" || trimmed(passage.text) == "()")
    return BoardText{{.n = options.n.value_or(0)}};
  if (passage.text.find_first_of(",;") != std::string_view::npos) return read_grid(passage, options);
  if (options.n) return BoardText{{.n = *options.n}};
  return Error{"There is no board in the text. Try a list such as [1, 3, 0, 2], a grid, or chess squares."};
}

std::optional<Error> check_size(int n, const ReadOptions& options) {
  if (n > options.max_size) return too_large(options.max_size);
  if (n < options.min_size)
    return Error{cat("The board must be at least ", options.min_size, " × ", options.min_size, ".")};
  if (options.n && n != *options.n) {
    return Error{cat("The board is ", n, " × ", n, ", but its size was given as ", *options.n, ".")};
  }
  return std::nullopt;
}

}  // namespace

Error too_large(int max_size) {
  const std::string size = with_commas(max_size);
  return {cat("The board is too large: the limit is ", size, " × ", size, ".")};
}

}  // namespace board_text

Result<BoardText> read_board(std::string_view text, const ReadOptions& options) {
  using namespace board_text;
  const std::size_t max_bytes = max_board_text_bytes(options.max_size);
  if (text.size() > max_bytes)
    return Error{cat("The text is too large: the limit is ", with_commas(max_bytes), " bytes.")};
  if (options.base && *options.base != 0 && *options.base != 1) return Error{"Rows count from 0 or from 1."};

  Passage passage{text};
  ReadOptions settled = options;
  std::optional<int> size_in_text;
  const int title_line = skip_titles(passage, size_in_text);
  skip_label(passage);
  if (!settled.n) settled.n = size_in_text;
  if (std::optional<Error> error = settled.n ? check_size(*settled.n, settled) : std::nullopt)
    return std::move(*error);

  Result<BoardText> board = read_form(passage, settled);
  const std::string title_note = title_line > 0 ? cat(" Line ", title_line, " was taken as a title.") : "";
  if (!board) return Error{board.error().message + title_note};
  if (std::optional<Error> error = check_size(board->placement.n, settled)) return std::move(*error);
  board->note = std::string(trimmed(board->note + title_note));
  return board;
}

}  // namespace queens::formats
