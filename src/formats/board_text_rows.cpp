#include "formats/board_text_rows.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "formats/board_text_census.hpp"
#include "formats/board_text_forms.hpp"
#include "queens/text.hpp"

namespace queens::formats::board_text {
namespace {

constexpr int first_letter = 1'000'000;
/// Anything narrower is more likely a label, such as "1-".
constexpr int least_row_width = 3;

/// The number or letter that a word is, or -1.
int lead_of(std::string_view word) {
  if (word.size() == 1 && is_letter(word[0]) && !is_grid_word(word)) return first_letter + word[0];
  const bool padded = word.size() > 2 || word.starts_with("00");
  const std::optional<int> number = take_number(word);
  return number && word.empty() && !padded ? *number : -1;
}

/// The symbols and the slips of a word.
std::pair<int, int> measure_row_word(std::string_view word) {
  int cells = 0;
  int slips = 0;
  while (!word.empty()) {
    const std::optional<std::string_view> symbol = take_symbol(word);
    cells += symbol ? static_cast<int>(symbol->size()) : 0;
    slips += symbol ? 0 : 1;
    if (!symbol) word.remove_prefix(std::max<std::size_t>(character_length(word), 1));
  }
  return {cells, slips};
}

/// The one symbol for what stands between two rules, or nothing if that is not one cell.
std::optional<std::string_view> ruled_cell(std::string_view field) {
  field = has_word({field}) ? trimmed(field) : "";
  if (field == "ql" || field == "qd") return "Q";  // Wikipedia's light and dark queens.
  // A wide cell is filled with its shade.
  const bool shaded = field.size() > 1 && field.find_first_not_of("#_.:/") == std::string_view::npos;
  if (field.empty() || shaded) return ".";
  const std::size_t queen = field.find_first_not_of("#_:*\"");
  if (queen != field.npos && lowered(field[queen]) == 'q' && queen == field.find_last_not_of("#_:*\""))
    return "Q";
  return measure_row_word(field) == std::pair(1, 0) ? std::optional(field) : std::nullopt;
}

std::vector<std::string_view> ruled_fields(std::string_view line) {
  std::vector<std::string_view> fields;
  // Each cell may have brackets of its own, as in [ ][Q][ ].
  if (trimmed(line).starts_with('[') && line.ends_with(']') && line.find("][") != line.npos) {
    fields = split(trimmed(line).substr(1), '[');
    for (std::string_view& field : fields) field = field.substr(0, field.find(']'));
    return fields;
  }
  std::size_t start = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t bar = is_digit(line[at]) ? 0 : bar_length(line.substr(at));
    if (bar == 0) continue;
    if (at > start || fields.empty()) fields.push_back(line.substr(start, at - start));
    start = at + bar;
  }
  if (!fields.empty()) {
    if (has_word({line.substr(start)})) fields.push_back(line.substr(start));
    if (!has_word({fields.front()})) fields.erase(fields.begin());
    return fields;
  }
  // A spreadsheet leaves its empty squares blank, and so has two separators in a row or one at each end.
  for (const char separator : {'\t', ',', ';'}) {
    const bool has_blanks = line.find(std::string(2, separator)) != line.npos;
    if (has_blanks && line.find('.') == line.npos && line.find('0', 2) == line.npos)
      return split(line, separator);
  }
  return {};
}

}  // namespace

bool is_frame(std::string_view line) {
  line = trimmed(line);
  bool ruled = line.find_first_of("| \xe2") == std::string_view::npos && line.size() > 2;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::string_view rest = line.substr(at);
    const bool box = rest.size() > 2 && (rest.starts_with("\xe2\x94") || rest.starts_with("\xe2\x95"));
    if (!box && std::string_view("-_=+~*|: ").find(rest[0]) == std::string_view::npos) return false;
    ruled = ruled || rest[0] == '+' || rest[0] == '=' || rest.starts_with("--") || rest.starts_with(":-") ||
            (box && bar_length(rest) == 0);
    at += box ? 2 : 0;
  }
  return ruled;
}

bool is_row(const Run& run) {
  const std::size_t longest = 8 * std::size_t{max_grid_size} * run.words;
  if (run.words > 2 * max_grid_size || run.passage.text.size() > longest || run.squares == run.words)
    return false;
  if (run.words == 1) {
    const auto [cells, slips] = measure_row_word(run.passage.text.substr(0, run.passage.text.find(',')));
    const bool has_digit = run.passage.text.find_first_of("0123456789") != std::string_view::npos;
    return cells >= least_row_width && (run.symbols == 1 || (slips == 1 && !has_digit));
  }
  if (run.symbols == run.words) return run.words >= least_row_width || run.passage.text.size() > 6;
  // Beside its labels, a row has few numbers but 0.
  const int others = run.numbers - run.zeros;
  const bool drawn = run.symbols > run.cells || run.symbols - (run.numbers - (run.words - run.symbols)) > 2;
  if (run.words == 2)
    return run.symbols == 1 && run.cells == 1 && run.numbers == 1 && run.passage.text.size() > 4;
  if (run.numbers == run.words) return run.symbols + 1 == run.words && others <= 2 && run.zeros > 1;
  return run.symbols + 2 >= run.words && run.symbols >= least_row_width && others <= 2 && drawn;
}

void RowStack::Row::add_cells(std::string_view word) {
  const std::optional<char> truth = truth_symbol(word);
  // NumPy writes "0." and "1.".
  if (word.size() > 1 && word[1] == '.' && is_digit(word[0]) && is_list_cell(word)) word = word.substr(0, 1);
  const auto [symbols, slips] = measure_row_word(word);
  cells += truth ? std::string_view(&*truth, 1) : word;
  width += truth ? 1 : symbols + slips;
}

bool RowStack::add_ruled(Passage line) {
  if (line.text.size() > 16 * std::size_t{max_grid_size}) return false;
  std::vector<std::string_view> fields = ruled_fields(line.text);
  if (fields.size() < least_row_width) return false;
  Row row{.source = line, .lead = lead_of(trimmed(fields[0]))};
  if (row.lead >= 0) {
    const bool drawn = line.text.find('0', 3) == std::string_view::npos;
    if (drawn && trimmed(fields.back()) == trimmed(fields[0])) fields.pop_back();
    fields.erase(fields.begin());
  }
  for (const std::string_view field : fields) {
    const std::optional<std::string_view> cell = ruled_cell(field);
    if (!cell) return false;
    row.add_cells(*cell);
  }
  push(std::move(row));
  return true;
}

void RowStack::add(const Run& run) {
  Scanner scanner(run.passage);
  Token word = scanner.next_word();
  const std::string_view first = word.text;
  const bool words_are_rows =
      measure_row_word(first).first >= least_row_width && first != "0.0" && first != "1.0";
  if (run.depth > 0 && run.shallowest < run.depth - (words_are_rows ? 0 : 1) && run.bracketed) finish();
  Row row{.source = run.passage, .could_be_list = run.cells == run.words && run.words > 1};
  if (!words_are_rows) row.lead = lead_of(first);
  if (row.lead >= 0) word = scanner.next_word();
  while (word.kind == Token::Kind::word) {
    const Token next = scanner.next_word();
    const bool closing_label =
        row.lead >= 0 && next.kind != Token::Kind::word && word.text == first && run.numbers <= 2;
    if (!closing_label) row.add_cells(word.text);
    if (words_are_rows) push(std::exchange(row, {.source = {next.text, next.line}}));
    word = next;
  }
  if (!words_are_rows) push(std::move(row));
}

void RowStack::push(Row row) {
  // A wider gap than that between the first two rows starts another grid.
  if (rows_.size() > 1) {
    const int spacing = std::max(rows_[1].source.line - rows_[0].source.line, 1);
    if (row.source.line - rows_.back().source.line > spacing) finish();
  }
  rows_.push_back(std::move(row));
}

/// Whether a whole grid starts at a row, with nothing after it or enough for another.
bool RowStack::starts_grid(std::size_t first, bool labelled) const {
  const Row& top = rows_[first];
  const std::size_t n = labelled ? top.width : top.whole_width();
  const std::size_t left = rows_.size() - first;
  if (n < least_row_width || (left != n && left < 2 * n)) return false;
  const int step = rows_[first + 1].lead - top.lead;
  for (std::size_t i = 0; i < n; ++i) {
    const Row& row = rows_[first + i];
    const bool fits = labelled ? row.width == top.width && row.lead >= 0 && std::abs(step) == 1 &&
                                     row.lead == top.lead + step * static_cast<int>(i)
                               : row.whole_width() == top.whole_width() && row.lead < 2;
    if (!fits) return false;
  }
  return true;
}

void RowStack::add_grid(std::size_t first, std::size_t count, bool labelled) {
  const int top_line = rows_[first].source.line;
  if (count == 1 && rows_[first].whole_width() < least_row_width)
    return findings_.idle_lines.push_back(top_line);
  int line = top_line;
  std::string text;
  for (std::size_t i = first; i < first + count; ++i) {
    const Row& row = rows_[i];
    // The rows keep their lines, for the sake of messages.
    text.append(row.source.line - line, '\n');
    line = row.source.line;
    if (!labelled && row.lead >= 0)
      text += row.lead < first_letter ? cat(row.lead) : cat(static_cast<char>(row.lead - first_letter));
    text += row.cells + '/';
  }
  const bool has_queen = text.find_first_not_of("./\n-_ ") != std::string::npos;
  // A spreadsheet's margins are nothing but separators.
  if (!has_queen && !has_word(rows_[first].source) && !starts_grid(first, labelled)) return;
  findings_.add_rewritten(std::move(text), top_line, Finding::Kind::drawing,
                          labelled ? rows_[first].width : rows_[first].whole_width(),
                          count == 1 || (!has_queen && !starts_grid(first, labelled)));
}

void RowStack::finish() {
  std::size_t first = 0;
  while (first < rows_.size()) {
    const bool labelled = starts_grid(first, true);
    if (!labelled && !starts_grid(first, false)) {
      // The number of a solution, such as 101, may stand above its grid.
      const Row& row = rows_[first];
      const bool numbers_grid = first + 1 < rows_.size() && parse_number<int>(row.source.text) &&
                                row.width != rows_[first + 1].whole_width() && starts_grid(first + 1, false);
      if (!numbers_grid) break;
      findings_.idle_lines.push_back(rows_[first++].source.line);
      continue;
    }
    const std::size_t n = labelled ? rows_[first].width : rows_[first].whole_width();
    add_grid(first, n, labelled);
    first += n;
  }
  // What is left is lists that looked like rows, or a grid with a mistake for its reader to name.
  const auto left = rows_.begin() + static_cast<std::ptrdiff_t>(first);
  const bool high_lead = std::any_of(left, rows_.end(), [](const Row& row) { return row.lead > 1; });
  const bool lists = (high_lead || rows_.size() - first == 1) &&
                     std::all_of(left, rows_.end(), [](const Row& row) { return row.could_be_list; });
  if (lists) {
    for (auto row = left; row != rows_.end(); ++row)
      findings_.add(row->source, Finding::Kind::list, row->whole_width());
  } else if (left != rows_.end()) {
    const bool labelled =
        high_lead && std::all_of(left, rows_.end(), [](const Row& row) { return row.lead >= 0; });
    add_grid(first, rows_.size() - first, labelled);
  }
  rows_.clear();
}

}  // namespace queens::formats::board_text
