#include <algorithm>
#include <utility>

#include "formats/board_text_forms.hpp"
#include "queens/text.hpp"
#include "queens/words.hpp"

namespace queens::formats::board_text {
namespace {

/// A cell with nothing in it, known only from the separators around it.
constexpr char blank_cell = ' ';

struct GridRow {
  int line = 0;
  std::string cells;  ///< Of what take_symbol() gives, and `blank_cell`.

  [[nodiscard]] bool is_blank() const { return trimmed(cells).empty(); }
  [[nodiscard]] bool ends_blank() const { return cells.back() == blank_cell; }
};

using GridRows = std::vector<GridRow>;

/// Whether the rows are words of one line, as in `["..Q.", "Q..."]` or a paste that lost its line ends.
bool rows_are_words(Passage passage) {
  Scanner scanner(passage);
  const Token first = scanner.next_word();
  std::string_view rest = first.text;
  if (!take_symbol(rest) || rest.empty() || passage.text.find('/') != std::string_view::npos) return false;
  Token last = first;
  for (Token word = first; word.kind == Token::Kind::word && last.line == first.line;
       word = scanner.next_word())
    last = word;
  return last.line == first.line;
}

Result<GridRows> scan_rows(Passage passage, int max_size) {
  using Kind = Token::Kind;
  // Room for a spreadsheet's empty margins.
  const std::size_t most = static_cast<std::size_t>(max_size) * 2;
  const bool word_ends_row = rows_are_words(passage);
  Scanner scanner(passage);
  GridRows rows;
  GridRow row;
  bool cell_open = true;    // No symbol since the row began or the last separator.
  bool row_closed = false;  // A separator here stands between rows, as in [[0, 1], [1, 0]].
  for (Token token = scanner.next();; token = scanner.next()) {
    if (token.kind == Kind::separator && !row_closed) {
      if (cell_open) row.cells += blank_cell;
      cell_open = true;
    }
    // A spreadsheet may write its cells as decimals.
    if (token.text == "0.0" || token.text == "1.0") token.text.remove_suffix(2);
    for (std::string_view word = token.text;
         token.kind == Kind::word && !word.empty() && row.cells.size() <= most;) {
      const std::optional<std::string_view> symbol = take_symbol(word);
      if (!symbol) {
        return Error{
            say("Line {line}: {character} cannot be part of a grid. Write Q for a queen, # for a rock and . "
                "for an empty square.",
                {{"line", token.line}, {"character", quoted_character(word)}})};
      }
      row.cells += *symbol;
      cell_open = row_closed = false;
    }
    if (row.cells.size() > most || rows.size() > most) return too_large(max_size);
    if (token.kind == Kind::open) row_closed = false;
    if (token.kind == Kind::open || token.kind == Kind::separator ||
        (token.kind == Kind::word && !word_ends_row))
      continue;
    if (!row.cells.empty()) rows.push_back({token.line, row.cells + (cell_open ? " " : "")});
    if (token.kind == Kind::end) return rows;
    row.cells.clear();
    cell_open = true;
    row_closed = token.kind == Kind::close || token.kind == Kind::word;
  }
}

bool is_square(const GridRows& rows) {
  return std::all_of(rows.begin(), rows.end(),
                     [&rows](const GridRow& row) { return row.cells.size() == rows.size(); });
}

bool holds(const GridRows& rows, char cell) {
  return std::any_of(rows.begin(), rows.end(),
                     [cell](const GridRow& row) { return row.cells.find(cell) != std::string::npos; });
}

/// For a grid that writes its empty squares out: blank cells around it are margin.
GridRows without_margins(const GridRows& rows) {
  GridRows kept;
  for (const GridRow& row : rows) {
    if (!row.is_blank()) kept.push_back({row.line, std::string(trimmed(row.cells))});
  }
  return kept;
}

/// For a grid whose empty squares are blank cells: only what keeps it from being square is margin.
void fit_blank_cells(GridRows& rows, bool tabs) {
  std::size_t width = 0;
  for (const GridRow& row : rows) width = std::max(width, row.cells.size());
  const auto is_stray = [width](const GridRow& row) { return row.is_blank() && row.cells.size() != width; };
  while (!rows.empty() && is_stray(rows.back())) rows.pop_back();
  while (!rows.empty() && is_stray(rows.front())) rows.erase(rows.begin());
  // With blank rows at both ends there is no telling which are the board's, so all stay and it is refused.
  while (rows.size() > width && rows.front().is_blank() != rows.back().is_blank()) {
    rows.erase(rows.back().is_blank() ? rows.end() - 1 : rows.begin());
  }
  const auto blank_ends =
      std::count_if(rows.begin(), rows.end(), [](const GridRow& row) { return row.ends_blank(); });
  const bool each_row_terminated = std::cmp_equal(blank_ends, rows.size()) && width == rows.size() + 1;
  for (GridRow& row : rows) {
    if (each_row_terminated) row.cells.pop_back();
    // Editors strip the tabs from the end of every line, and clipboards from the end of the last.
    const bool stripped = tabs && width > 1 && (blank_ends == 0 || &row == &rows.back());
    if (stripped && row.cells.size() < rows.size()) row.cells.resize(rows.size(), blank_cell);
  }
}

/// An x is a queen, unless it fills the board around other queens. An o is one only where nothing else is.
/// Returns a note if either was taken as an empty square.
std::string settle_marks(GridRows& rows) {
  const auto count = [&rows](char cell) {
    std::size_t total = 0;
    for (const GridRow& row : rows) total += std::count(row.cells.begin(), row.cells.end(), cell);
    return total;
  };
  const std::size_t queens = count('Q');
  const std::size_t crosses = count('x');
  const std::size_t rings = count('o');
  const bool fills = queens + crosses > rows.size() && (queens > 0 || (rings > 0 && rings < crosses));
  const bool ring_is_queen = queens == 0 && (crosses == 0 || fills);
  for (GridRow& row : rows) {
    std::replace(row.cells.begin(), row.cells.end(), 'x', fills ? '.' : 'Q');
    std::replace(row.cells.begin(), row.cells.end(), 'o', ring_is_queen ? 'Q' : '.');
  }
  return (crosses > 0 && fills) || (rings > 0 && !ring_is_queen)
             ? say("Marks such as x, o and * around the queens were taken as empty squares.")
             : "";
}

Error not_square(const GridRows& rows) {
  const std::size_t height = rows.size();
  const bool some_row_fits = std::any_of(rows.begin(), rows.end(),
                                         [height](const GridRow& row) { return row.cells.size() == height; });
  const std::size_t width = some_row_fits ? height : rows[0].cells.size();
  for (std::size_t i = 0; i < height; ++i) {
    if (rows[i].cells.size() == width) continue;
    return {say_count(
        "Line {line}: the grid is ragged. Its row {row} from the top has {count} cell, but needs {width}.",
        "Line {line}: the grid is ragged. Its row {row} from the top has {count} cells, but needs {width}.",
        rows[i].cells.size(), {{"line", rows[i].line}, {"row", i + 1}, {"width", width}})};
  }
  const std::string cells = say_count("{count} cell", "{count} cells", width);
  // Translators: {cells} is the length of a row, such as "4 cells".
  return {say_count("Line {line}: the grid ends with {count} row of {cells}, but a grid must be square.",
                    "Line {line}: the grid ends with {count} rows of {cells}, but a grid must be square.",
                    height, {{"line", rows.back().line}, {"cells", cells}})};
}

}  // namespace

bool is_grid_word(std::string_view word) {
  while (take_symbol(word)) {
  }
  return word.empty();
}

Result<BoardText> read_grid(Passage passage, const ReadOptions& options) {
  const int max_size = std::min(options.max_size, max_grid_size);
  Result<GridRows> scanned = scan_rows(passage, max_size);
  if (!scanned) return scanned.error();
  GridRows rows = without_margins(*scanned);
  const bool written_out = holds(rows, '.') && !holds(rows, blank_cell);
  if (!written_out || !is_square(rows)) {
    const bool tabs = Scanner(passage).tabs_separate() && passage.text.find('\t') != std::string_view::npos;
    fit_blank_cells(*scanned, tabs && !written_out);
    if (!written_out || is_square(*scanned)) rows = std::move(*scanned);
  }
  if (!is_square(rows)) return not_square(rows);
  const int n = static_cast<int>(rows.size());
  if (n > max_size) return too_large(max_size);
  BoardText board{{.n = n}, settle_marks(rows)};
  for (int x = 0; x < n; ++x) {
    for (int y = 0; y < n; ++y) {
      const char cell = rows[n - 1 - y].cells[x];
      if (cell == 'Q') board.placement.queens.push_back({x, y});
      if (cell == '#') board.placement.rocks.push_back({x, y});
    }
  }
  return board;
}

}  // namespace queens::formats::board_text
