#include "formats/beds_text.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "formats/board_text_scanner.hpp"
#include "queens/text.hpp"
#include "queens/words.hpp"

namespace queens::formats {
namespace {

using board_text::Passage;
using board_text::Scanner;
using board_text::Token;

/// What names a square's bed: a letter's capital, a number, or the bytes of a coloured square or other emoji.
using BedLabel = std::uint32_t;
using BedRow = std::vector<BedLabel>;

/// Keeps the numbers apart from the letters.
constexpr BedLabel first_number_label = 0x100;
/// How far from the start the word `beds` is looked for.
constexpr int beds_heading_lines = 10;

bool is_letter_label(BedLabel label) {
  return label < first_number_label;
}

/// Removes one square from the front of `word`.
std::optional<BedLabel> take_bed_label(std::string_view& word, bool digit_by_digit) {
  const char first = word[0];
  if (board_text::is_digit(first) && !digit_by_digit) {
    return first_number_label + board_text::take_number(word).value_or(0);
  }
  std::size_t length = 1;
  BedLabel label = 0;
  if (board_text::is_digit(first)) {
    label = first_number_label + (first - '0');
  } else if (board_text::is_letter(first)) {
    label = board_text::lowered(first) - 'a' + 'A';
  } else {
    length = character_length(word);
    if (length != 4 && !word.starts_with("⬛") && !word.starts_with("⬜")) return std::nullopt;
    for (const char byte : word.substr(0, length)) label = label << 8 | static_cast<unsigned char>(byte);
  }
  word.remove_prefix(length);
  return label;
}

/// Removes a row from the front of `rest`: one word of several squares, or a square to each word as far as
/// the end of the line. It is empty at the end of the text. Reading stops soon after the limit of size.
Result<BedRow> take_bed_row(Scanner& rest) {
  BedRow row;
  for (Token token = rest.next_word(); token.kind != Token::Kind::end; token = rest.next()) {
    if (token.kind == Token::Kind::separator && token.text != ";") continue;
    if (token.kind != Token::Kind::word) break;
    const bool starts_row = row.empty();
    for (std::string_view word = token.text; !word.empty() && row.size() <= max_region_board_size;) {
      const std::optional<BedLabel> label = take_bed_label(word, token.text.size() > 2);
      if (!label) {
        return Error{say("On line {line}, {character} is not a bed. Each square needs its bed's letter.",
                         {{"line", token.line}, {"character", board_text::quoted_character(word)}})};
      }
      row.push_back(*label);
    }
    if ((starts_row && row.size() > 1) || row.size() > max_region_board_size) break;
  }
  return row;
}

/// What follows the word `beds`, where that is the first word of a line near the start.
std::optional<Passage> after_beds_word(std::string_view text) {
  for (Passage rest{text}; !rest.text.empty() && rest.line <= beds_heading_lines;) {
    const Passage line = board_text::take_line(rest);
    const Token word = Scanner(line).next_word();
    constexpr std::string_view name = "beds";
    if (!board_text::spells(word.text.substr(0, name.size()), name)) continue;
    if (word.text.size() > name.size() && word.text[name.size()] != ':') continue;
    std::string_view after = text.substr(word.text.data() - text.data() + name.size());
    after.remove_prefix(std::min(after.find_first_not_of(":= \""), after.size()));
    return Passage{after, word.line};
  }
  return std::nullopt;
}

struct BedGrid {
  std::vector<BedRow> rows;
  Passage rest;
};

/// Whether what follows the last row is one row too many, and not the start of the queens.
bool is_extra_bed_row(Scanner rest, const BedRow& first) {
  const Result<BedRow> row = take_bed_row(rest);
  if (!row || row->empty()) return false;
  if (!is_letter_label(first[0])) return row->size() == first.size();
  return std::all_of(row->begin(), row->end(), is_letter_label) &&
         std::any_of(row->begin(), row->end(), [](BedLabel label) { return label != 'Q' && label != 'X'; });
}

Result<BedGrid> read_bed_grid(Passage passage) {
  BedGrid grid;
  Scanner scanner(passage);
  while (grid.rows.empty() || grid.rows.size() < grid.rows[0].size()) {
    Result<BedRow> row = take_bed_row(scanner);
    if (!row) return row.error();
    if (row->size() > max_region_board_size) return RuleSet::with_regions(0, {}).error();
    if (row->empty() && grid.rows.empty()) {
      // Translators: the word "beds" is typed by the user, and stays in English.
      return Error{say("The word beds needs a grid after it, such as beds/AABB/ACCB/ACDD/CCDD.")};
    }
    if (row->empty()) {
      // Translators: {width} and {height} are numbers of squares.
      return Error{say("The beds must make a square, but they are {width} wide and {height} high.",
                       {{"width", grid.rows[0].size()}, {"height", grid.rows.size()}})};
    }
    if (!grid.rows.empty() && row->size() != grid.rows[0].size()) {
      return Error{
          say("The top row of the beds is {width} wide, but row {row} from the top is {other} wide.",
              {{"width", grid.rows[0].size()}, {"row", grid.rows.size() + 1}, {"other", row->size()}})};
    }
    grid.rows.push_back(std::move(*row));
  }
  if (is_extra_bed_row(scanner, grid.rows[0])) {
    return Error{say("The beds must make a square, but they are {width} wide and have more rows than that.",
                     {{"width", grid.rows.size()}})};
  }
  grid.rest = scanner.rest();
  return grid;
}

/// Each label once, in rising order.
BedRow distinct_bed_labels(const BedGrid& grid) {
  BedRow labels;
  for (const BedRow& row : grid.rows) {
    for (const BedLabel label : row) {
      const auto place = std::lower_bound(labels.begin(), labels.end(), label);
      if (place == labels.end() || *place != label) labels.insert(place, label);
    }
  }
  return labels;
}

/// Whether a bed is in more than one piece, which is allowed, but is more often a slip of the finger.
bool is_split_bed(const RuleSet& rules, int n, int bed) {
  std::vector<Square> left = rules.squares_of({Group::Kind::region, bed}, n);
  std::size_t joined = 1;
  for (std::size_t i = 0; i < joined; ++i) {
    for (std::size_t j = joined; j < left.size(); ++j) {
      const int distance = std::abs(left[i].x - left[j].x) + std::abs(left[i].y - left[j].y);
      if (distance == 1) std::swap(left[j], left[joined++]);
    }
  }
  return joined < left.size();
}

std::string beds_note(const RuleSet& rules, int n, const BedRow& labels) {
  const char last = static_cast<char>('A' + n - 1);
  const bool relettered = labels.back() != static_cast<BedLabel>(last);
  std::string note =
      relettered ? say("The beds were lettered afresh, from A to {last}.", {{"last", last}}) : "";
  for (int bed = 0; bed < n; ++bed) {
    if (!is_split_bed(rules, n, bed)) continue;
    return sentences(
        {note, say("Bed {letter} is in more than one piece.", {{"letter", static_cast<char>('A' + bed)}})});
  }
  return note;
}

}  // namespace

bool is_beds(std::string_view text) {
  if (after_beds_word(text)) return true;
  const Result<BedGrid> grid = read_bed_grid({text});
  if (!grid || grid->rows.size() < 4) return false;
  // A grid of queens has two kinds of square, or three with rocks. Numbers could be several lists.
  const BedRow labels = distinct_bed_labels(*grid);
  const auto is_number = [](BedLabel label) { return label >= first_number_label && label < 0x10000; };
  return labels.size() > 3 && std::none_of(labels.begin(), labels.end(), is_number);
}

Result<BoardText> read_beds(std::string_view text, const ReadOptions& options) {
  const Result<BedGrid> grid = read_bed_grid(after_beds_word(text).value_or(Passage{text}));
  if (!grid) return grid.error();
  const int n = static_cast<int>(grid->rows.size());
  const BedRow labels = distinct_bed_labels(*grid);
  if (labels.size() != grid->rows.size()) {
    // Translators: {n} is any size. Leave the first "beds" out if it must agree with that.
    return Error{say_count("A garden of {n} × {n} needs {n} beds, but this one has {count} bed.",
                           "A garden of {n} × {n} needs {n} beds, but this one has {count} beds.",
                           labels.size(), {{"n", n}})};
  }
  std::vector<int> beds;
  for (int y = 0; y < n; ++y) {
    for (const BedLabel label : grid->rows[n - 1 - y]) {
      beds.push_back(
          static_cast<int>(std::lower_bound(labels.begin(), labels.end(), label) - labels.begin()));
    }
  }
  const Result<RuleSet> rules = RuleSet::with_regions(n, beds);
  if (!rules) return rules.error();

  Result<BoardText> board = BoardText{{.n = n}};
  if (Scanner(grid->rest).next_word().kind == Token::Kind::word) {
    std::string_view rest = grid->rest.text;
    rest.remove_prefix(rest.find_first_not_of("/]}),; \t\r\n"));
    if (is_beds(rest)) return Error{say("The text holds more than one garden of beds.")};
    board = read_board(rest, {.n = n, .base = options.base});
    if (!board) {
      return Error{
          sentences({say("What follows the beds was read as their queens."), board.error().message})};
    }
  }
  board->placement.rules = *rules;
  board->note = sentences({beds_note(*rules, n, labels), board->note});
  return board;
}

std::string write_beds(const Placement& placement, char row_end) {
  std::string text = "beds";
  for (int y = placement.n - 1; y >= 0; --y) {
    text += row_end;
    for (int x = 0; x < placement.n; ++x) text += static_cast<char>('A' + placement.rules.region_at({x, y}));
  }
  return text;
}

}  // namespace queens::formats
