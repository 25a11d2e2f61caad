#include "formats/board_text_runs.hpp"

#include <algorithm>

#include "formats/board_text_forms.hpp"
#include "queens/text.hpp"

namespace queens::formats::board_text {
namespace {

constexpr std::string_view label_marks = ":=>";

/// The length of the word at the front. Unlike in a plain board, slashes join words and bars part them.
std::size_t run_word_length(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const char byte = text[length];
    if (is_digit(byte) || byte == '/') continue;
    if (byte == ':' || byte == '=' || byte == '>' || !starts_word(text.substr(length)) ||
        bar_length(text.substr(length)) > 0)
      break;
  }
  return length;
}

/// Two letters in a row make prose, as does "#3". Anything else may be a slip in a board.
bool is_prose_word(std::string_view word) {
  if (word.size() > 1 && word[0] == '#' && is_digit(word.back())) return true;
  const auto in_script = [](char byte) {
    return is_letter(byte) || (byte >= '\xc3' && byte <= '\xed' && byte != '\xe2');
  };
  return std::count_if(word.begin(), word.end(), in_script) > 1;
}

/// Counts a word into the run. False if no board could hold it.
bool tally_word(std::string_view word, Run& run) {
  word = word.substr(0, 8 * std::size_t{max_grid_size});
  std::string_view fraction = word;
  const std::optional<int> number = take_number(fraction);
  if (number && (fraction.empty() || is_list_cell(word))) {
    const std::string_view digits = word.substr(0, word.size() - fraction.size());
    ++run.cells;
    ++run.numbers;
    run.zeros += *number == 0 ? 1 : 0;
    run.symbols += std::all_of(digits.begin(), digits.end(), [](char digit) { return digit < '2'; }) ? 1 : 0;
    run.highest = std::max(run.highest, *number);
    return true;
  }
  const bool decimal = number && fraction[0] == '.' && word.find_first_not_of("0123456789.") == word.npos;
  const bool cell = is_list_cell(word);
  const bool square = is_chess_square(word.substr(0, word.find_last_not_of('.') + 1));
  bool symbol = !decimal && word != "-1" && (word[0] != '#' || !is_digit(word.back()) || word.size() > 3);
  for (const std::string_view row : split(word, '/'))
    symbol = symbol && (is_grid_word(row) || truth_symbol(row));
  run.cells += cell ? 1 : 0;
  run.squares += square ? 1 : 0;
  run.symbols += symbol ? 1 : 0;
  return cell || square || symbol;
}

/// The "3." of "3. 1 3 0 2" or the "3 -" of "Solution 3 - 1 3 0 2". NumPy's "3. 1." is data.
bool is_item_number(std::string_view word, std::string_view& after, bool after_prose) {
  if (!take_number(word)) return false;
  std::string_view next = without_indent(after);
  if (word.empty() && after_prose && next.starts_with("- ")) {
    after = next.substr(1);
    return true;
  }
  if (word == "-") return next.empty() || starts_with_any(next, "\r\n[(");
  if (word != "." || !after.starts_with(' ')) return false;
  return take_number(next) ? !next.starts_with('.') : !next.empty() && is_letter(next[0]);
}

}  // namespace

std::optional<char> truth_symbol(std::string_view word) {
  if (spells(word, "true")) return 'Q';
  return spells(word, "false") ? std::optional('.') : std::nullopt;
}

/// Takes the rest of a statement of size that starts with `word`, which has been removed already.
bool RunScanner::take_size(std::string_view word) {
  const StatedSize stated = take_stated_size(word, rest_.text);
  if (stated.kind == StatedSize::Kind::none) return false;
  if (stated.kind >= size.kind) size = stated;
  return true;
}

/// At the end of a line: whether the run goes on below.
bool RunScanner::wraps(const Run& run, bool after_comma) {
  const bool one_to_a_line = run.cells == run.words && run.words == rest_.line - run.passage.line + 1;
  const bool unfinished = run.numbers > 0 && (run.words < 4 || run.highest > run.words);
  if (!run.bracketed && !(after_comma && (one_to_a_line || unfinished))) return false;
  Passage below = rest_;
  take_line(below);
  const std::string_view next = without_indent(below.text);
  const std::string_view word = next.substr(0, run_word_length(next));
  Run trial;
  if (word.empty() || !tally_word(word, trial)) return false;
  rest_ = below;
  return true;
}

std::optional<Run> RunScanner::next() {
  std::string_view& text = rest_.text;
  Run run;
  bool truths = false;
  bool after_comma = false;
  bool by_semicolons = false;
  const auto reach_here = [&] {
    run.passage.text = {run.passage.text.data(),
                        static_cast<std::size_t>(text.data() - run.passage.text.data())};
  };
  while (!text.empty()) {
    const char byte = text[0];
    const std::size_t length = run_word_length(text);
    if (length > 0) {
      const Passage before = rest_;
      const std::string_view word = text.substr(0, length);
      text.remove_prefix(length);
      const bool first = run.words == 0;
      const bool truth = truth_symbol(word).has_value();
      if ((run.numbers == 0 || !is_digit(byte)) && take_size(word)) {
        if (!first) break;
        run.assigned = size.kind == StatedSize::Kind::demanded;
        continue;
      }
      // The 0 of "q[0] = 3".
      const bool is_index = first && run.bracketed && is_digit(byte) && text.starts_with(']') &&
                            without_indent(text.substr(1)).starts_with('=');
      const bool is_label = is_index || starts_with_any(without_indent(text), label_marks) ||
                            text.starts_with(" ->") ||
                            (first && !run.bracketed && is_item_number(word, text, !run.label.empty()));
      const bool in_list = run.bracketed && run.numbers > 1;
      if (!first && (is_label || (truth != truths && !in_list))) {
        rest_ = before;
        break;
      }
      if (is_label || (!tally_word(word, run) && !in_list && is_prose_word(word))) {
        if (!first) {
          rest_ = before;
          break;
        }
        ++prose;
        // The arrow of "0 -> 3" leaves the label as it is.
        run = {.label = word == "-" ? run.label : word};
        continue;
      }
      if (first) {
        run.passage = {word, rest_.line};
        run.depth = depth_;
        run.shallowest = shallowest_;
        shallowest_ = depth_;
        truths = truth;
      }
      ++run.words;
      after_comma = false;
      reach_here();
    } else if (byte == '\n' || byte == '\r') {
      if (run.words == 0) {
        take_line(rest_);
        return std::nullopt;
      }
      if (!wraps(run, after_comma)) break;
    } else if (byte == ',' || byte == ';') {
      // MATLAB and Prolog end a whole list with a semicolon.
      by_semicolons = by_semicolons || (byte == ';' && run.words == 1);
      if (byte == ';' && run.words > 1 && !by_semicolons) break;
      text.remove_prefix(1);
      after_comma = true;
      if (run.words > 0) reach_here();
    } else if (starts_with_any(text, "[({])}:=>")) {
      if (run.words > 0) break;
      run.bracketed = starts_with_any(text, "[({");
      run.assigned = starts_with_any(text, label_marks);
      if (!run.assigned) depth_ = std::max(depth_ + (run.bracketed ? 1 : -1), 0);
      shallowest_ = std::min(shallowest_, depth_);
      text.remove_prefix(1);
      // A list may start on the line below its bracket.
      if (run.bracketed && starts_with_any(text, "\r\n")) wraps(run, false);
    } else {
      text.remove_prefix(std::max<std::size_t>(character_length(text), 1));
    }
  }
  return run.words > 0 ? std::optional(run) : std::nullopt;
}

bool has_prose(std::string_view line) {
  const auto may_be_prose = [](char byte) {
    return byte > ';' ? byte != '[' && byte != ']' : byte == ':' || byte == '#' || (byte & 0x80) != 0;
  };
  if (std::none_of(line.begin(), line.end(), may_be_prose)) return false;
  RunScanner scanner({line});
  while (scanner.prose == 0 && scanner.next()) {
  }
  return scanner.prose > 0 || scanner.size.kind != StatedSize::Kind::none || line.find('>') != line.npos;
}

}  // namespace queens::formats::board_text
