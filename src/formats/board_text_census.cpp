#include "formats/board_text_census.hpp"

#include <algorithm>
#include <utility>

#include "formats/board_text_forms.hpp"

namespace queens::formats::board_text {
namespace {

/// The form shows within this many words, which spares a second pass over a list of millions.
constexpr int words_to_sample = 5'000;
/// No board has a longer word, so the rest of one need not be looked at.
constexpr std::size_t longest_word = 8 * std::size_t{max_grid_size};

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

bool is_one_row(const WordCensus& census) {
  return census.lines == 1 && census.rows_closed < 2;
}

bool suggests_chess(const WordCensus& census, std::string_view first_word) {
  if (census.squares * 2 > census.words) return true;
  // Squares such as q1 and x10 were counted as grid symbols, but a grid has more than one row.
  const bool row_of_squares = is_one_row(census) && census.symbols + census.squares == census.words;
  return is_chess_square(first_word) && (census.squares > census.symbols || row_of_squares);
}

/// Whether numbers such as 7 make this a list, and are not slips in a grid.
bool suggests_list(const WordCensus& census) {
  const bool square = census.lines > 2 && census.words == census.lines * census.lines;
  if (census.numbers <= census.symbols || (square && census.numbers < census.lines)) return false;
  return is_one_row(census) || census.lines == census.words || census.numbers > census.dots;
}

/// For words that suit both forms: 0, 1, 10, _ and the like. One row or one column of them is a list.
Form form_by_shape(const WordCensus& census, std::string_view first_word) {
  if (is_one_row(census)) return census.words == 1 && census.dots == 1 ? Form::grid : Form::list;
  const bool one_column = census.lines == census.words && census.rows_closed < 2;
  const bool rows_in_range = census.highest <= census.words || census.words == words_to_sample;
  const bool two_by_two = census.words == 2 && first_word.size() == 2;
  return one_column && rows_in_range && !two_by_two ? Form::list : Form::grid;
}

}  // namespace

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
    count_word(token.text.substr(0, longest_word), census);
  }
  return census;
}

Form form_of(Passage passage) {
  const WordCensus census = census_of(passage);
  const std::string_view first_word = Scanner(passage).next_word().text;
  if (suggests_chess(census, first_word)) return Form::chess;
  if (suggests_list(census)) return Form::list;
  const bool spoilt_grid = census.foreign > 0 && first_word.find_first_of(".#") != std::string_view::npos;
  return census.symbols > 0 || spoilt_grid ? Form::grid : form_by_shape(census, first_word);
}

bool has_word(Passage passage) {
  return Scanner(passage).next_word().kind == Token::Kind::word;
}

}  // namespace queens::formats::board_text
