#include <algorithm>
#include <climits>
#include <utility>

#include "formats/board_text_forms.hpp"
#include "queens/solution.hpp"
#include "queens/text.hpp"
#include "queens/words.hpp"

namespace queens::formats::board_text {
namespace {

/// The row that a word gives, or `no_queen`.
std::optional<int> list_cell(std::string_view word) {
  if (const std::optional<int> row = take_number(word)) {
    // Spreadsheets and NumPy write whole numbers as "3.0" or "3.".
    const bool whole =
        word.empty() || (word[0] == '.' && word.find_first_not_of('0', 1) == std::string_view::npos);
    return whole ? row : std::nullopt;
  }
  for (const std::string_view empty : {"_", ".", "-", "-1", "none", "null", "nil"}) {
    if (spells(word, empty)) return no_queen;
  }
  return std::nullopt;
}

Error not_a_row(Token token) {
  std::string_view rest = token.text;
  if (rest.size() > 1 && rest[0] == '-' && is_digit(rest[1])) {
    return {say("Line {line}: a negative row is out of range. Write _ for an empty column.",
                {{"line", token.line}})};
  }
  take_number(rest);
  return {
      say("Line {line}: {character} cannot be part of a list. Each column needs a whole number, or _ if it "
          "is empty.",
          {{"line", token.line}, {"character", quoted_character(rest)}})};
}

/// Whether the first two lines with words have one each, as a column pasted from a spreadsheet does.
bool runs_downwards(Passage passage) {
  Scanner scanner(passage);
  const Token first = scanner.next_word();
  const Token second = scanner.next_word();
  const Token third = scanner.next_word();
  return second.kind == Token::Kind::word && second.line > first.line &&
         (third.kind == Token::Kind::end || third.line > second.line);
}

/// Reads in one pass and stores nothing but the queens, for a list can hold millions.
class ListReader {
 public:
  ListReader(Passage passage, const ReadOptions& options)
      : scanner_(passage), options_(options), downwards_(runs_downwards(passage)) {
    queens_.reserve(std::min<std::size_t>(options.max_size, passage.text.size() / 2 + 1));
  }

  Result<BoardText> read() {
    for (Token token = scanner_.next(); token.kind != Token::Kind::end; token = scanner_.next()) {
      if (token.kind != Token::Kind::word && token.kind != Token::Kind::slash) {
        add_punctuation(token.kind);
      } else if (std::optional<Error> error = add_cell(token)) {
        return std::move(*error);
      }
    }
    add_edge_columns();
    return columns_ > options_.max_size ? too_large(options_.max_size) : settle_base();
  }

 private:
  void add_punctuation(Token::Kind kind) {
    if (kind == Token::Kind::open) (columns_ > 0 ? closed_ : opened_) = true;
    if (kind == Token::Kind::close && columns_ > 0) closed_ = true;
    // A spreadsheet writes the empty rows around the list as lines of separators.
    if (kind == Token::Kind::separator && !closed_ && !downwards_ && !past_line_) ++separators_;
    if (kind == Token::Kind::line_end && columns_ == 0) separators_ = 0;
    if (kind == Token::Kind::line_end && columns_ > 0) past_line_ = !opened_;
  }

  /// Whether a cell may stand where it does: the list is one row, which may wrap, or one column.
  std::optional<Error> check_place(Token token) {
    const int step = token.line - last_line_;
    if (closed_)
      return Error{say("Line {line}: there is more after the end of the list. Give one board at a time.",
                       {{"line", token.line}})};
    if (downwards_ ? step == 0 : past_line_ && separators_ == 0) {
      return Error{say("Line {line}: a list must be a single row or a single column of numbers.",
                       {{"line", token.line}})};
    }
    if (!downwards_ || opened_) return std::nullopt;
    // Even spacing is harmless, but a lone blank line may be a column that would go missing.
    if (columns_ == 1) line_step_ = step;
    if (step == line_step_ && (step == 1 || scanner_has_more() || columns_ > 1)) return std::nullopt;
    const int blank = step >= line_step_ ? token.line - 1 : first_line_ + 1;
    return Error{
        say("Line {line} is blank. In a column of numbers, write _ for an empty column.", {{"line", blank}})};
  }

  [[nodiscard]] bool scanner_has_more() const {
    return Scanner(scanner_).next_word().kind == Token::Kind::word;
  }

  std::optional<Error> add_cell(Token token) {
    const std::optional<int> row = list_cell(token.text);
    if (!row) return not_a_row(token);
    if (columns_ == 0) {
      leading_ = separators_;
      first_line_ = token.line;
    } else {
      if (std::optional<Error> error = check_place(token)) return error;
      columns_ += std::max(separators_ - 1, 0);
      separated_ = separated_ || separators_ > 0;
    }
    if (columns_ >= options_.max_size) return too_large(options_.max_size);
    minus_one_ = minus_one_ || token.text == "-1";
    if (*row != no_queen) queens_.push_back({columns_, *row});
    if (*row == 0) zero_line_ = token.line;
    if (*row > highest_) {
      highest_ = *row;
      highest_line_ = token.line;
    }
    ++columns_;
    last_line_ = token.line;
    separators_ = 0;
    past_line_ = false;
    return std::nullopt;
  }

  /// Separators before the first cell and after the last.
  void add_edge_columns() {
    // Tabs around a list that is spaced in another way only indent it.
    if (scanner_.tabs_separate() && !separated_ && columns_ > 1) return;
    for (Square& queen : queens_) queen.x += leading_;
    columns_ += leading_;
    // One last separator is Python's trailing comma, unless the list needs the column after it.
    const bool from_zero = options_.base ? *options_.base == 0 : zero_line_ > 0;
    const int needed = options_.n ? *options_.n - 1 : highest_ - (from_zero ? 0 : 1);
    if (separators_ > 1 || (separators_ == 1 && needed == columns_)) columns_ += separators_;
  }

  /// `row` is INT_MAX for any number that is too large to hold.
  [[nodiscard]] Error out_of_range(int line, int row, int base) const {
    const std::string fault =
        row == INT_MAX ? say("Line {line}: a row is out of range.", {{"line", line}})
                       : say("Line {line}: row {row} is out of range.", {{"line", line}, {"row", row}});
    const int last = columns_ - 1 + base;
    const std::string range =
        options_.base
            ? say_count("A list of {count} column has rows {first} to {last}.",
                        "A list of {count} columns has rows {first} to {last}.", columns_,
                        {{"first", base}, {"last", last}})
            : say_count("A list of {count} column has rows {first} to {last}, or 1 to {n} if it holds no 0.",
                        "A list of {count} columns has rows {first} to {last}, or 1 to {n} if it holds no 0.",
                        columns_, {{"first", base}, {"last", last}, {"n", columns_}});
    return {sentences({fault, range})};
  }

  Result<BoardText> settle_base() {
    const int n = columns_;
    const int base = options_.base.value_or(highest_ == n && zero_line_ == 0 ? 1 : 0);
    const bool zero_is_out = base == 1 && zero_line_ > 0;
    if (n == 1 && highest_ > 9) {
      return Error{
          say("Line {line}: the only number is out of range. Put spaces or commas between a list's rows.",
              {{"line", highest_line_}})};
    }
    if (zero_is_out) return out_of_range(zero_line_, 0, base);
    if (highest_ >= n + base) return out_of_range(highest_line_, highest_, base);
    for (Square& queen : queens_) queen.y -= base;
    BoardText board;
    board.placement.n = n;
    board.placement.queens = std::move(queens_);
    board.note =
        say_count("Read as a list of {count} column, with rows counted from {first}.",
                  "Read as a list of {count} columns, with rows counted from {first}.", n, {{"first", base}});
    if (minus_one_) board.note = sentences({board.note, say("Each -1 was taken as an empty column.")});
    return board;
  }

  Scanner scanner_;
  const ReadOptions& options_;
  bool downwards_;
  std::vector<Square> queens_;
  int columns_ = 0;

  int leading_ = 0;         ///< Separators before the first cell.
  int separators_ = 0;      ///< Separators since the last cell.
  bool separated_ = false;  ///< Whether a separator stood between two cells.
  bool opened_ = false;     ///< By a bracket.
  bool closed_ = false;
  bool minus_one_ = false;
  bool past_line_ = false;  ///< Whether the last cell's line has ended, outside brackets.

  int first_line_ = 0;
  int last_line_ = 0;
  int line_step_ = 0;
  int zero_line_ = 0;  ///< A line that holds row 0, or 0 if none does.
  int highest_ = no_queen;
  int highest_line_ = 0;
};

}  // namespace

bool is_list_cell(std::string_view word) {
  return list_cell(word).has_value();
}

Result<BoardText> read_list(Passage passage, const ReadOptions& options) {
  return ListReader(passage, options).read();
}

}  // namespace queens::formats::board_text
