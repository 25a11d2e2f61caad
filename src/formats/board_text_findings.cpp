#include "formats/board_text_findings.hpp"

#include <algorithm>
#include <utility>

#include "formats/board_text_census.hpp"
#include "formats/board_text_forms.hpp"
#include "formats/board_text_pair_stack.hpp"
#include "formats/board_text_rows.hpp"
#include "queens/text.hpp"

namespace queens::formats::board_text {
namespace {

bool is_mostly_list(const Run& run) {
  return run.cells * 3 > run.words * 2;
}

bool is_mostly_squares(const Run& run) {
  return run.squares * 2 > run.words;
}

/// "0 1 2 3" or "1 2 3 4", as heads the columns of a grid.
bool counts_up(std::string_view text) {
  Scanner scanner({text});
  Token word = scanner.next_word();
  int expected = number_at(word.text);
  if (expected > 1) return false;
  for (; word.kind == Token::Kind::word; word = scanner.next_word()) {
    if (word.text != "|" && number_at(word.text) != expected++) return false;
  }
  return expected > 2;
}

/// Goes through the text once. Each paragraph without prose is first tried as one plain board. Everything
/// else is taken apart into runs, which are boards themselves or are rows or pairs that add up to one.
class Finder {
 public:
  Finder(Passage text, const ReadOptions& options) : scanner_(text), options_(options) {}

  Findings find() {
    Passage text = scanner_.rest();
    if (const std::optional<int> n = take_last_size(text)) findings_.size = {StatedSize::Kind::demanded, *n};
    scanner_.skip_to(text);
    while (!scanner_.rest().text.empty()) {
      if (has_prose(line_ahead().text)) {
        read_line(true);
      } else {
        read_paragraph();
      }
    }
    rows_.finish();
    pairs_.finish();
    // A size that comes last is meant for the boards before it.
    for (Finding& board : findings_.boards) {
      if (board.size.kind == StatedSize::Kind::none) board.size = findings_.size;
    }
    drop_doubtful();
    settle_item_numbers(findings_, options_);
    return std::move(findings_);
  }

 private:
  [[nodiscard]] int parts() const { return parts_ + pairs_.taken(); }

  [[nodiscard]] Passage line_ahead() const {
    Passage rest = scanner_.rest();
    return take_line(rest);
  }

  void read_paragraph() {
    Passage paragraph = scanner_.rest();
    Passage end = paragraph;
    for (Passage below = end; !below.text.empty() && !has_prose(take_line(below).text);) end = below;
    paragraph.text.remove_suffix(end.text.size());
    const int words = census_of(paragraph).words;
    const bool after_square = square_was_lone_ && last_square_line_ + 1 == paragraph.line;
    const bool goes_on =
        !rows_.empty() || !pairs_.empty() || (after_square && form_of(paragraph) == Form::chess);
    if (words > 1 && !goes_on && opening_of(paragraph) == Opening::one_board && take_whole(paragraph, words))
      return scanner_.skip_to(end);

    const int parts_before = parts();
    const std::size_t boards_before = findings_.boards.size();
    const std::size_t idle_before = findings_.idle_lines.size();
    while (scanner_.rest().text.size() > end.text.size()) read_line(false);
    const bool has_cells = words > 0 || paragraph.text.find_first_of(",;") != std::string_view::npos;
    if (parts() > parts_before || !has_cells || findings_.boards.size() > boards_before) return;
    // Nothing in it stands alone, so it may be one board that is tiny or has a mistake.
    const WordCensus census = census_of(paragraph);
    const bool sure = words - census.foreign * 3 >= least_sure_width && !is_frame(trimmed(paragraph.text));
    findings_.idle_lines.resize(idle_before);
    add_plain(paragraph, 0, !sure);
  }

  /// A short heading such as "Q" or "N8" is made of symbols too.
  bool take_whole(Passage paragraph, int words) {
    int width = 0;
    const auto reads = [&](Passage passage) {
      const Result<BoardText> board = form_of(passage) == Form::chess
                                          ? read_chess_squares(passage, {.n = max_board_size})
                                          : read_plain(passage, {.max_size = options_.max_size});
      if (board) width = board->placement.n;
      return static_cast<bool>(board);
    };
    if (!reads(paragraph)) {
      skip_empty_lines(paragraph);
      const Passage heading = take_line(paragraph);
      const std::string_view word = trimmed(heading.text);
      if (word.empty() || word.size() > 2) return false;
      const WordCensus below = census_of(paragraph);
      const bool apart =
          is_letter(word[0]) ||
          (parse_number<int>(word) && (below.lines < below.words || below.symbols > 0) && below.squares == 0);
      if (!apart || words < least_sure_width || !reads(paragraph)) return false;
      findings_.idle_lines.push_back(heading.line);
    }
    add_plain(paragraph, width, false);
    return true;
  }

  void add_plain(Passage paragraph, int width, bool doubtful) {
    skip_empty_lines(paragraph);
    findings_.add(paragraph, Finding::Kind::plain, width, doubtful);
  }

  void read_line(bool prose) {
    Passage below = scanner_.rest();
    const Passage line = take_line(below);
    const int parts_before = parts();
    const int pairs_before = pairs_.taken();
    const bool frame = is_frame(line.text);
    if (frame || find_quoted_boards(line, findings_)) {
      scanner_.skip_to(below);
      if (!frame) ++parts_;
      return;
    }
    if (rows_.add_ruled(line)) {
      scanner_.skip_to(below);
      return row_added(line.line);
    }

    const std::size_t boards_before = findings_.boards.size();
    scanner_.prose = 0;
    scanner_.size = {};
    int runs = 0;
    for (; const std::optional<Run> run = scanner_.next(); ++runs) take(*run, prose || runs > 0);
    const bool idle = parts() == parts_before;
    if (idle && prose) rows_.finish();
    if (pairs_.taken() == pairs_before && (!idle || !scanner_.in_brackets())) pairs_.finish();
    StatedSize size = scanner_.size;
    const int alone = parse_number<int>(trimmed(line.text)).value_or(0);
    if (alone >= least_sure_width && alone <= max_board_size) size = {StatedSize::Kind::hinted, alone};
    if (size.kind == StatedSize::Kind::demanded && scanner_.prose > 0) size.kind = StatedSize::Kind::titled;
    note_size(size, line.line, boards_before);
    const bool only_size = size.kind == StatedSize::Kind::demanded;
    const bool doubtful_here =
        findings_.boards.size() > boards_before && findings_.boards.back().passage.line == line.line;
    if (idle && !only_size && !doubtful_here && has_word(line)) findings_.idle_lines.push_back(line.line);
  }

  /// A size holds for the boards of its own line and of those below, until the next.
  void note_size(StatedSize size, int line, std::size_t first_board) {
    const bool outranked = size.kind == StatedSize::Kind::hinted && findings_.size.kind > size.kind;
    if (size.kind == StatedSize::Kind::none || outranked) return;
    findings_.size = size;
    for (std::size_t i = first_board; i < findings_.boards.size(); ++i) {
      if (findings_.boards[i].passage.line >= line) findings_.boards[i].size = size;
    }
  }

  void row_added(int line) {
    ++parts_;
    last_row_line_ = line;
    // What looked like a list above the first row numbers the columns.
    std::vector<Finding>& boards = findings_.boards;
    if (heading_line_ > 0 && line - heading_line_ <= 2 && boards.back().passage.line == heading_line_)
      boards.pop_back();
    heading_line_ = 0;
  }

  void take(const Run& run, bool in_prose) {
    const std::string_view text = run.passage.text;
    const bool set_off = !in_prose || run.bracketed || run.assigned;
    if (pairs_.take(run, in_prose, scanner_.prose)) return;
    const bool is_short_row = !in_prose && !rows_.empty() && run.passage.line == last_row_line_ + 1 &&
                              run.symbols == run.words && run.numbers == 0 && !truth_symbol(text);
    if (run.symbols == run.words && text.find('/') != std::string_view::npos && text.size() > 4) {
      add_board(run, Finding::Kind::plain, !set_off && text.size() < 19);
    } else if (is_mostly_squares(run) && run.squares >= run.symbols) {
      take_squares(run);
    } else if (is_short_row || (is_row(run) && (set_off || run.words > 1 || text.find('Q') != text.npos))) {
      rows_.add(run);
      row_added(run.passage.line);
    } else if (run.words == 1 && run.numbers == 1 && !run.bracketed) {
      if (set_off) take_digits(run, in_prose);
    } else if (is_mostly_list(run) && run.numbers > 0) {
      take_list(run, in_prose);
    }
  }

  /// A lone square belongs with those on its line, or with a lone one on the line above.
  void take_squares(const Run& run) {
    const int line = run.passage.line;
    const bool lone = run.words == 1;
    const bool joins =
        !findings_.boards.empty() && findings_.boards.back().passage.line == first_square_line_ &&
        findings_.boards.back().width <= max_board_size &&
        (line == last_square_line_ ? lone || square_was_lone_
                                   : line == last_square_line_ + 1 && lone && square_was_lone_);
    if (joins) {
      const Finding before = findings_.boards.back();
      findings_.boards.pop_back();
      findings_.add_rewritten(
          cat(before.passage.text, line == last_square_line_ ? ' ' : '\n', run.passage.text),
          before.passage.line, Finding::Kind::plain, before.width + run.words);
      ++parts_;
    } else {
      add_board(run, Finding::Kind::plain, run.squares == 1);
      first_square_line_ = line;
    }
    last_square_line_ = line;
    square_was_lone_ = lone;
  }

  void take_list(const Run& run, bool in_prose) {
    const bool sure = run.words >= least_sure_width || (run.bracketed && run.words > 2 && !in_prose);
    // Such as the 1,234,567,890 of a count.
    if (in_prose && !run.bracketed && run.highest > 99 && run.highest > 2 * run.words) return;
    if (!sure && !(in_prose && (run.bracketed || (run.assigned && run.words > 1)))) return;
    const bool numbering =
        !run.bracketed && !run.assigned && run.words <= max_grid_size && counts_up(run.passage.text);
    if (numbering && !rows_.empty() && run.passage.line - last_row_line_ <= 2) return rows_.finish();
    add_board(run, Finding::Kind::list, !sure);
    // A label such as "#1" or "3." has its number already.
    if (!run.bracketed && !run.assigned && std::none_of(run.label.begin(), run.label.end(), is_digit))
      findings_.boards.back().start = run.label.empty() ? Finding::Start::nothing : Finding::Start::word;
    if (numbering) heading_line_ = run.passage.line;
  }

  void take_digits(const Run& run, bool in_prose) {
    const std::string_view digits = run.passage.text.substr(0, run.passage.text.find_first_of(".,;"));
    const int width = static_cast<int>(digits.size());
    if (width < least_sure_width || width > 10) return;
    if (in_prose && *std::max_element(digits.begin(), digits.end()) - '0' > width) return;
    std::string spaced;
    for (const char digit : digits) spaced += {digit, ' '};
    // Among rows such as 0100 it is a row with a slip.
    if (!in_prose && std::count(digits.begin(), digits.end(), '0') >= width - 2) {
      rows_.add(run);
      return row_added(run.passage.line);
    }
    findings_.add_rewritten(std::move(spaced), run.passage.line, Finding::Kind::digits, width, true);
  }

  void add_board(const Run& run, Finding::Kind kind, bool doubtful) {
    if (!doubtful) {
      rows_.finish();
      pairs_.finish();
      ++parts_;
    }
    findings_.add(run.passage, kind, run.words, doubtful);
  }

  void drop_doubtful() {
    std::vector<Finding>& boards = findings_.boards;
    auto sure =
        std::find_if(boards.begin(), boards.end(), [](const Finding& board) { return !board.doubtful; });
    if (sure == boards.end()) {
      sure = std::find_if(boards.begin(), boards.end(), has_distinct_digits);
    }
    if (sure == boards.end()) return;
    std::erase_if(boards, [this, width = sure->width](const Finding& board) {
      const bool dropped = board.doubtful && (board.width != width || width < least_sure_width);
      if (dropped && (board.kind != Finding::Kind::list || board.width > 1) && has_word(board.passage))
        findings_.idle_lines.push_back(board.passage.line);
      return dropped;
    });
  }

  RunScanner scanner_;
  const ReadOptions& options_;
  Findings findings_;
  int parts_ = 0;  ///< The sure boards and the rows so far.

  RowStack rows_{findings_};
  int last_row_line_ = 0;
  int heading_line_ = 0;  ///< Of a list that counts up, until it is known whether a grid follows.

  int first_square_line_ = 0;
  int last_square_line_ = 0;
  bool square_was_lone_ = false;

  PairStack pairs_{findings_};
};

}  // namespace

void Findings::add(Passage passage, Finding::Kind kind, int width, bool doubtful) {
  boards.push_back({passage, kind, doubtful, width, size});
}

void Findings::add_rewritten(std::string text, int line, Finding::Kind kind, int width, bool doubtful) {
  add({keep(std::move(text)), line}, kind, width, doubtful);
}

std::string_view Findings::keep(std::string text) {
  return *rewritten_.emplace_back(std::make_unique<std::string>(std::move(text)));
}

bool has_distinct_digits(const Finding& found) {
  const std::string_view spaced = found.passage.text;
  return found.kind == Finding::Kind::digits &&
         std::all_of(spaced.begin(), spaced.end(), [spaced](char digit) {
           return digit == ' ' || spaced.find(digit) == spaced.rfind(digit);
         });
}

Findings find_boards(Passage text, const ReadOptions& options) {
  return Finder(text, options).find();
}

Opening opening_of(Passage passage) {
  constexpr std::size_t sample = 4'000;
  RunScanner scanner({passage.text.substr(0, sample)});
  std::optional<Run> first;
  Opening opening = Opening::one_board;
  while (!scanner.rest().text.empty()) {
    const std::optional<Run> run = scanner.next();
    if (scanner.prose > 0 || scanner.size.kind != StatedSize::Kind::none) return Opening::prose;
    if (!run) continue;
    if (first && run->words >= least_sure_width) {
      const std::string_view a = first->passage.text;
      const std::string_view b = run->passage.text;
      // Squares go on over several lines, unless the next starts in the same column or row again.
      const bool same_start = a[0] == b[0] || (a.size() > 1 && a[1] == b[1]);
      if (is_mostly_squares(*run) ? same_start && first->words == run->words
                                  : is_mostly_list(*run) && !is_row(*run))
        opening = Opening::several_boards;
    }
    if (!first) first = run;
  }
  return opening;
}

}  // namespace queens::formats::board_text
