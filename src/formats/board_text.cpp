#include "formats/board_text.hpp"

#include <algorithm>
#include <utility>

#include "formats/beds_text.hpp"
#include "formats/board_text_census.hpp"
#include "formats/board_text_findings.hpp"
#include "formats/board_text_forms.hpp"
#include "formats/board_text_only.hpp"
#include "queens/text.hpp"
#include "queens/typing.hpp"
#include "queens/words.hpp"

namespace queens::formats {
namespace board_text {
namespace {

std::optional<Error> check_size(int n, const ReadOptions& options) {
  if (n > options.max_size) return too_large(options.max_size);
  if (n < options.min_size)
    return Error{say("The board must be at least {n} × {n}.", {{"n", options.min_size}})};
  if (options.n && n != *options.n) {
    return Error{
        say("The board is {n} × {n}, but its size was given as {given}.", {{"n", n}, {"given", *options.n}})};
  }
  return std::nullopt;
}

Result<BoardText> within_limits(Result<BoardText> board, const ReadOptions& options) {
  if (std::optional<Error> error = board ? check_size(board->placement.n, options) : std::nullopt)
    return std::move(*error);
  return board;
}

Result<BoardText> read_kind(const Finding& found, const ReadOptions& options) {
  switch (found.kind) {
    case Finding::Kind::list:
    case Finding::Kind::digits:
      return read_list(found.passage, options);
    case Finding::Kind::drawing:
      return read_grid(found.passage, options);
    case Finding::Kind::pairs:
      return read_pairs(found.passage, options);
    case Finding::Kind::refusal:
      return Error{std::string(found.passage.text)};
    case Finding::Kind::quoted:
      if (is_beds(found.passage.text)) return read_beds(found.passage.text, options);
      break;
    case Finding::Kind::plain:
      break;
  }
  return read_plain(found.passage, options);
}

Result<BoardText> read_finding(const Finding& found, const ReadOptions& given) {
  using Size = StatedSize::Kind;
  ReadOptions options = given;
  // A list or a grid has its own size, whatever its title says.
  const bool lacks_size = found.kind == Finding::Kind::pairs ||
                          (found.kind == Finding::Kind::plain && form_of(found.passage) == Form::chess);
  const bool sized = !given.n && found.size.kind >= (lacks_size ? Size::hinted : Size::demanded);
  if (sized) options.n = found.size.n;
  if (found.base >= 0) options.base = found.base;
  const std::optional<Error> error = options.n ? check_size(*options.n, options) : std::nullopt;
  Result<BoardText> board = error ? *error : within_limits(read_kind(found, options), options);
  if (!board && sized && found.size.kind == Size::hinted)
    return within_limits(read_kind(found, given), given);
  if (board && found.kind == Finding::Kind::drawing) {
    board->note = sentences(
        {say("Read as a grid of {n} × {n}, top row first.", {{"n", board->placement.n}}), board->note});
  }
  return board;
}

/// With nothing sure in the text, those findings count that can be read. Failing that, the last one does.
void keep_readable(Findings& findings, const ReadOptions& options) {
  std::vector<Finding>& boards = findings.boards;
  if (boards.size() < 2 || std::any_of(boards.begin(), boards.end(), [](const Finding& found) {
        return !found.doubtful || found.kind == Finding::Kind::digits;
      }))
    return;
  const Finding last = boards.back();
  std::erase_if(boards, [&](const Finding& found) {
    const bool unreadable = !read_finding(found, options);
    if (unreadable) findings.idle_lines.push_back(found.passage.line);
    return unreadable;
  });
  if (!boards.empty()) return;
  boards.push_back(last);
  findings.idle_lines.pop_back();
}

/// Without the codes, such as ESC [ 32 m, that colour a terminal's text.
std::string without_colours(std::string_view text) {
  std::string plain;
  for (std::size_t code = 0; (code = text.find("\x1b[")) != std::string_view::npos;) {
    plain += text.substr(0, code);
    text.remove_prefix(std::min(text.find_first_not_of("0123456789;", code + 2), text.size()));
    if (text.starts_with('m') || text.starts_with('K')) text.remove_prefix(1);
  }
  return plain += text;
}

std::string title_note(int line) {
  // Translators: in messages with {line}, a line is one of the text that was pasted.
  return line > 0 ? say("Line {line} was taken as a title.", {{"line", line}}) : "";
}

/// The text as the readers take it. That may be kept in `store`, but plain ASCII is not copied.
std::string_view tidied(std::string_view text, std::string& store) {
  unsigned char bits = 0;
  for (const char byte : text) bits |= static_cast<unsigned char>(byte);
  if (bits >= 0x80) text = store = with_plain_signs(text);
  if (text.find('\x1b') != std::string_view::npos) text = store = without_colours(text);
  return text;
}

std::string idle_note(const Findings& findings) {
  const std::vector<int>& lines = findings.idle_lines;
  if (lines.empty()) return {};
  const auto [first, last] = std::minmax_element(lines.begin(), lines.end());
  if (findings.boards.empty() || *last < findings.boards[0].passage.line) return title_note(*last);
  return say_count("Line {line} holds no board.", "{count} lines hold no board, the first being line {line}.",
                   lines.size(), {{"line", *first}});
}

struct BoardOnLine {
  int line = 0;
  BoardText board;
};

/// Most texts are one board, which may be millions wide, so this is tried first and takes one pass.
std::optional<BoardOnLine> read_only_board(std::string_view text, ReadOptions options) {
  constexpr int most_titles = 10;
  options.min_size = 0;  // A board that is too small is still the text's only one.
  const auto read = [&options](const std::optional<OnlyBoard>& only) -> std::optional<BoardOnLine> {
    if (!only || only->has_boards_above) return std::nullopt;
    Result<BoardText> board = read_finding(only->finding, options);
    if (!board || (only->may_be_several && !fills_each_row(board->placement))) return std::nullopt;
    board->note = sentences({board->note, title_note(only->last_title_line)});
    return BoardOnLine{only->finding.passage.line, std::move(*board)};
  };
  const std::optional<OnlyBoard> only = find_only_board({text}, most_titles);
  std::optional<BoardOnLine> board = read(only);
  if (!only || only->titles == 0) return board;
  // The last title may be a label with the board's first line after it, as in "p = 0100".
  std::optional<BoardOnLine> longer = read(find_only_board({text}, only->titles - 1));
  const bool could_be_solved =
      longer && longer->board.placement.n > 3 && fills_each_row(longer->board.placement);
  return !board || could_be_solved ? std::move(longer) : std::move(board);
}

/// Whether some boards can only count their rows from 1, and none can only count from 0.
bool all_count_from_one(const Findings& findings, ReadOptions options) {
  bool some = false;
  for (const Finding& found : findings.boards) {
    options.base = 0;
    const bool from_zero = static_cast<bool>(read_finding(found, options));
    options.base = 1;
    const bool from_one = static_cast<bool>(read_finding(found, options));
    if (from_zero && !from_one) return false;
    some = some || (from_one && !from_zero);
  }
  return some;
}

/// A list with neither a 0 nor an n could count from either, so it counts as the rest of its run does.
void visit_run(const Findings& findings, ReadOptions options, const BoardVisitor& visit) {
  bool settled = options.base.has_value();
  for (const Finding& found : findings.boards) {
    Result<BoardText> board = read_finding(found, options);
    const auto in_first_row = [](Square queen) { return queen.y == 0; };
    if (!settled && board &&
        std::none_of(board->placement.queens.begin(), board->placement.queens.end(), in_first_row)) {
      settled = true;
      if (all_count_from_one(findings, options)) options.base = 1;
      board = read_finding(found, options);
    }
    visit(found.passage.line, board);
  }
}

}  // namespace

bool fills_each_row(const Placement& board) {
  std::vector<bool> taken(board.n);
  for (const Square queen : board.queens) taken[queen.y] = true;
  return std::ssize(board.queens) == board.n && std::find(taken.begin(), taken.end(), false) == taken.end();
}

Error too_large(int max_size) {
  return {say("The board is too large: the limit is {n} × {n}.", {{"n", with_commas(max_size)}})};
}

Result<BoardText> read_plain(Passage passage, const ReadOptions& options) {
  if (has_word(passage)) {
    const Form form = form_of(passage);
    if (form == Form::chess) return read_chess_squares(passage, options);
    return form == Form::list ? read_list(passage, options) : read_grid(passage, options);
  }
  if (trimmed(passage.text) == "[]" || trimmed(passage.text) == "()")
    return BoardText{{.n = options.n.value_or(0)}};
  if (passage.text.find_first_of(",;") != std::string_view::npos) return read_grid(passage, options);
  if (options.n) return BoardText{{.n = *options.n}};
  return Error{
      say("There is no board in the text. Try a list such as [1, 3, 0, 2], a grid, or chess squares.")};
}

}  // namespace board_text

Result<std::string> read_boards(std::string_view text, const ReadOptions& options,
                                const BoardVisitor& visit) {
  using namespace board_text;
  const std::size_t max_bytes = max_board_text_bytes(options.max_size);
  if (text.size() > max_bytes)
    return Error{say_count("The text is too large: the limit is {count} byte.",
                           "The text is too large: the limit is {count} bytes.", max_bytes)};
  if (options.base && *options.base != 0 && *options.base != 1)
    return Error{say("Rows count from 0 or from 1.")};
  if (std::optional<Error> error = options.n ? check_size(*options.n, options) : std::nullopt)
    return std::move(*error);

  std::string store;
  text = tidied(text, store);

  const auto only = [&](int line, Result<BoardText> board, const std::string& note) -> Result<std::string> {
    if (!board) return Error{sentences({board.error().message, note})};
    board->note = sentences({board->note, note});
    visit(line, board);
    return std::string();
  };
  if (is_beds(text)) return only(1, within_limits(read_beds(text, options), options), {});
  if (std::optional<BoardOnLine> read = read_only_board(text, options))
    return only(read->line, within_limits(std::move(read->board), options), {});

  Findings findings = find_boards({text}, options);
  keep_readable(findings, options);
  const std::string note =
      sentences({findings.numbered ? say("The first number of each list was taken as its label.") : "",
                 idle_note(findings)});
  if (findings.boards.empty()) {
    // "n=6" alone is an empty board, but a size does not make a board of prose.
    const bool blank = findings.idle_lines.empty() || findings.size.kind == StatedSize::Kind::demanded;
    if (!blank) return read_plain({}, {}).error();
    return only(1, read_finding({.size = findings.size}, options), note);
  }
  if (findings.boards.size() == 1)
    return only(findings.boards[0].passage.line, read_finding(findings.boards[0], options), note);
  visit_run(findings, options, visit);
  return note;
}

Result<BoardText> read_board(std::string_view text, const ReadOptions& options) {
  std::size_t count = 0;
  int second_line = 0;
  BoardText first;
  const Result<std::string> read = read_boards(text, options, [&](int line, Result<BoardText>& board) {
    if (++count == 2) second_line = line;
    if (count == 1 && board) first = std::move(*board);
  });
  if (!read) return read.error();
  if (count == 1) return first;
  return Error{
      say_count("The text holds {count} board, and the second is on line {line}. Give one board at a time.",
                "The text holds {count} boards, and the second is on line {line}. Give one board at a time.",
                count, {{"line", second_line}})};
}

bool has_several_boards(std::string_view text) {
  std::string store;
  text = board_text::tidied(text, store);
  if (is_beds(text)) return false;
  if (board_text::read_only_board(text, {})) return false;
  board_text::Findings findings = board_text::find_boards({text}, {});
  board_text::keep_readable(findings, {});
  return findings.boards.size() > 1;
}

}  // namespace queens::formats
