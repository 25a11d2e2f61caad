#include "formats/board_text_findings.hpp"
#include "formats/board_text_forms.hpp"
#include "queens/conflicts.hpp"
#include "queens/words.hpp"

// A number that stands before a list, with no mark between them, looks like the list's first row.
namespace queens::formats::board_text {
namespace {

struct NumberedList {
  int number = 0;
  Passage rest;
};

NumberedList split_off_number(Passage list) {
  const int number = take_number(list.text).value_or(-1);
  list.text = after_any(list.text, ",; \t");
  return {number, list};
}

/// Whether the first numbers go up by one, perhaps starting again for another size.
bool first_numbers_count_up(const std::vector<Finding*>& lists) {
  const int first = split_off_number(lists[0]->passage).number;
  int last = first;
  for (std::size_t i = 1; i < lists.size(); ++i) {
    const int number = split_off_number(lists[i]->passage).number;
    if (number - 1 != last && (number != first || i == 1)) return false;
    last = number;
  }
  return true;
}

}  // namespace

void settle_item_numbers(Findings& findings, const ReadOptions& options) {
  std::vector<Finding*> lists;
  for (Finding& found : findings.boards) {
    if (found.start != Finding::Start::mark) lists.push_back(&found);
  }
  if (lists.empty()) return;
  const auto passes = [&options](Passage list, bool (*test)(const Placement&)) {
    const Result<BoardText> board = read_list(list, {.max_size = options.max_size});
    return board && test(board->placement);
  };

  if (lists.size() > 1 && first_numbers_count_up(lists)) {
    int gained = 0;  // Solutions, by leaving the numbers out.
    for (const Finding* list : lists) {
      gained += passes(split_off_number(list->passage).rest, is_solved) ? 1 : 0;
      gained -= passes(list->passage, is_solved) ? 1 : 0;
    }
    findings.numbered = gained > 0;
  }
  if (findings.numbered) {
    for (Finding* list : lists) list->passage = split_off_number(list->passage).rest;
    return;
  }

  // With nothing else to go by, a list that looks right only without its first number could be meant either
  // way.
  for (const Finding* list : lists) {
    if (list->start != Finding::Start::word || passes(list->passage, fills_each_row)) return;
  }
  for (Finding* list : lists) {
    const auto [number, rest] = split_off_number(list->passage);
    if (!passes(rest, fills_each_row)) continue;
    list->kind = Finding::Kind::refusal;
    list->passage.text =
        findings.keep(say("Line {line}: the first {number} may belong to the label or to the list. Put a "
                          "colon before the list.",
                          {{"line", rest.line}, {"number", number}}));
  }
}

}  // namespace queens::formats::board_text
