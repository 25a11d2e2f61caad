#include "formats/board_text_pair_stack.hpp"

#include <algorithm>
#include <utility>

#include "queens/text.hpp"

namespace queens::formats::board_text {

bool PairStack::take(const Run& run, bool in_prose, int prose_words) {
  if (run.numbers != run.words || run.words > 2 || run.passage.text.size() > 16) return false;
  const int number = number_at(run.passage.text);
  if (run.words == 2) {
    if ((in_prose && !run.bracketed) || run.passage.text.find(",,") != std::string_view::npos) return false;
    std::string_view second = after_any(run.passage.text, "0123456789.");
    second.remove_prefix(second.find_first_of("0123456789"));
    add({number, number_at(second)}, run, run.depth - (run.bracketed ? 1 : 0));
    return true;
  }
  const bool is_y = spells(run.label, "row") || spells(run.label, "y");
  if (is_y || spells(run.label, "col") || spells(run.label, "column") || spells(run.label, "x")) {
    if (!half_ || half_is_y_ == is_y) {
      half_ = run;
      half_is_y_ = is_y;
      return true;
    }
    const Run half = *std::exchange(half_, std::nullopt);
    const int other = number_at(half.passage.text);
    add(is_y ? Square{other, number} : Square{number, other}, half, std::max(half.depth - 1, 0));
    return true;
  }
  const std::optional<int> key =
      parse_number<int>(run.label.substr(run.depth > 0 && starts_with_any(run.label, "Qq") ? 1 : 0));
  const bool keyed = key >= 0 && run.assigned && (run.depth > 0 || prose_words <= 2) &&
                     (run.depth > 0 || run.label.data() + run.label.size() + 1 < run.passage.text.data());
  if (keyed) add({*key, number}, run, run.depth);
  return keyed;
}

/// `depth` is that of the brackets around all of a board's pairs.
void PairStack::add(Square pair, const Run& run, int depth) {
  const bool new_line = run.passage.line != last_line_;
  if (run.shallowest < depth || (depth == 0 && new_line && on_last_line_ >= least_sure_width)) finish();
  if (pairs_.empty()) first_line_ = run.passage.line;
  pairs_ += cat(pair.x, ' ', pair.y, ' ');
  on_last_line_ = new_line ? 1 : on_last_line_ + 1;
  last_line_ = run.passage.line;
  ++taken_;
}

void PairStack::finish() {
  if (pairs_.empty()) return;
  const int count = static_cast<int>(std::count(pairs_.begin(), pairs_.end(), ' ') / 2);
  findings_.add_rewritten(std::exchange(pairs_, {}), first_line_, Finding::Kind::pairs, count, count < 3);
}

}  // namespace queens::formats::board_text
