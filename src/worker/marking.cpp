#include "worker/marking.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "count/counter.hpp"
#include "game/square_words.hpp"
#include "queens/conflicts.hpp"
#include "queens/enumerate.hpp"
#include "queens/solution.hpp"
#include "queens/words.hpp"

namespace queens::worker {
namespace {

constexpr std::size_t most_notes = 3;

void pack_row(std::string& packed, int row, int n) {
  if (n > 256) packed += {static_cast<char>(row >> 16), static_cast<char>(row >> 8)};
  packed += static_cast<char>(row);
}

std::string fault_of(const Placement& board, int line) {
  const std::vector<Attack> pairs = attacking_pairs(board, 1);
  if (pairs.empty()) {
    return say_count("Line {line}: the {n} × {n} board has {count} queen.",
                     "Line {line}: the {n} × {n} board has {count} queens.", board.queens.size(),
                     {{"line", line}, {"n", board.n}});
  }
  const Attack& attack = pairs[0];
  Phrase words = phrase("Line {line}: the queens in columns {first} and {second} share a diagonal.");
  if (attack.line == Line::row)
    words = phrase("Line {line}: the queens in columns {first} and {second} share a row.");
  if (attack.line == Line::column) words = phrase("Line {line}: column {first} has more than one queen.");
  if (attack.cause != Attack::Cause::line)
    words = phrase("Line {line}: the queens in columns {first} and {second} attack each other.");
  const std::uint64_t others = count_attacking_pairs(board) - 1;
  return sentences(
      {say(words, {{"line", line},
                   {"first", game::column_label(attack.first.x)},
                   {"second", game::column_label(attack.second.x)}}),
       others == 0 ? "" : say_count("{count} more pair attacks.", "{count} more pairs attack.", others)});
}

}  // namespace

void Marker::add(int line, const Result<formats::BoardText>& board) {
  using Status = MarkedBoard::Status;
  const std::size_t index = marking_.boards.size();
  const Status status = !board                        ? Status::unreadable
                        : is_solved(board->placement) ? Status::solution
                                                      : Status::not_a_solution;
  marking_.boards.push_back({line, status});
  if (status != Status::solution && marking_.wrong++ < examples_) {
    const bool shown = board && board->placement.n <= max_board_size;
    marking_.wrong_examples.push_back(
        {index,
         board ? fault_of(board->placement, line)
               : sentences({say("The board on line {line} cannot be read.", {{"line", line}}),
                            board.error().message}),
         shown ? formats::write_board(board->placement) : ""});
  }
  if (!board) return;

  const Placement& placement = board->placement;
  sizes_.push_back(placement.n);
  if (!ground_) ground_ = Placement{.n = placement.n, .rocks = placement.rocks, .rules = placement.rules};
  if (notes_.size() < most_notes && std::find(notes_.begin(), notes_.end(), board->note) == notes_.end())
    notes_.push_back(board->note);
  if (status != Status::solution) return;
  Seen seen{{}, placement.n, static_cast<std::uint32_t>(index)};
  for (const Square queen : placement.queens) pack_row(seen.rows, queen.y, placement.n);
  solutions_.push_back(std::move(seen));
}

void Marker::find_duplicates() {
  const auto before = [](const Seen& a, const Seen& b) {
    return std::tie(a.n, a.rows, a.index) < std::tie(b.n, b.rows, b.index);
  };
  if (!std::is_sorted(solutions_.begin(), solutions_.end(), before))
    std::sort(solutions_.begin(), solutions_.end(), before);
  const Seen* first = nullptr;
  for (const Seen& seen : solutions_) {
    if (first != nullptr && first->rows == seen.rows) {
      marking_.boards[seen.index].repeats_line = marking_.boards[first->index].line;
    } else {
      first = &seen;
      marking_.different += seen.n == marking_.n ? 1 : 0;
    }
  }
  for (std::size_t index = 0; index < marking_.boards.size(); ++index) {
    const MarkedBoard& board = marking_.boards[index];
    if (board.repeats_line == 0 || marking_.duplicates++ >= examples_) continue;
    marking_.duplicate_examples.push_back(
        {index,
         say("Line {line} repeats line {first}.", {{"line", board.line}, {"first", board.repeats_line}}),
         {}});
  }
}

/// Walks through all solutions and the sorted ones that were seen, side by side.
void Marker::find_missing() {
  const int n = marking_.n;
  if (!ground_ || n > max_marked_size || !ground_->rules.is_classic()) return;
  const Placement ground = ground_->n == n ? *ground_ : Placement{.n = n};
  // Counting is much faster than listing, which can then stop at the last example.
  std::size_t wanted = SIZE_MAX;
  if (const Result<count::Plan> plan = count::Plan::make({.n = n}); plan && ground.rocks.empty()) {
    marking_.missing = count::Counter().count(*plan, plan->all_units()).solutions - marking_.different;
    wanted = std::min(*marking_.missing, examples_);
  }
  std::size_t missing = 0;
  auto seen =
      std::find_if(solutions_.begin(), solutions_.end(), [n](const Seen& other) { return other.n == n; });
  for (Enumerator all(ground); missing < wanted && all.next();) {
    std::string rows;
    for (const int row : all.rows()) pack_row(rows, row, n);
    while (seen != solutions_.end() && seen->n == n && seen->rows < rows) ++seen;
    if ((seen != solutions_.end() && seen->rows == rows) || missing++ >= examples_) continue;
    const std::string list = formats::write_list(all.rows());
    // Translators: {board} is a solution as a list, such as [1, 3, 0, 2].
    marking_.missing_examples.push_back({0, say("{board} is missing.", {{"board", list}}), list});
  }
  if (!marking_.missing) marking_.missing = missing;
}

Marking Marker::finish(std::string_view note) {
  std::sort(sizes_.begin(), sizes_.end());
  std::size_t most = 0;
  for (auto from = sizes_.begin(); from != sizes_.end();) {
    const auto to = std::upper_bound(from, sizes_.end(), *from);
    if (std::cmp_greater_equal(to - from, most)) {
      most = to - from;
      marking_.n = *from;
    }
    from = to;
  }
  marking_.other_sizes = sizes_.size() - most;
  find_duplicates();
  find_missing();
  for (const std::string& reading : notes_) marking_.note = sentences({marking_.note, reading});
  marking_.note = sentences({marking_.note, note});
  return std::move(marking_);
}

std::string summary_of(const Marking& marking) {
  const auto if_any = [](std::size_t count, const std::string& words) { return count > 0 ? words : ""; };
  const std::size_t boards = marking.boards.size();
  const int n = marking.n;
  std::string coverage;
  if (marking.missing == 0U) {
    coverage = say("No solution of size {n} is missing.", {{"n", n}});
  } else if (marking.missing) {
    coverage = say_count("{count} solution of size {n} is missing.",
                         "{count} solutions of size {n} are missing.", *marking.missing, {{"n", n}});
  } else if (n > max_marked_size) {
    coverage = say("Missing solutions are counted up to size {most}.", {{"most", max_marked_size}});
  }
  return sentences({marking.wrong == 0 ? say_count("{count} board, which is a solution.",
                                                   "{count} boards, and each is a solution.", boards)
                                       // Translators: {boards} is the number of all boards. Leave the noun
                                       // out if it must agree with that.
                                       : say_count("{count} of {boards} boards is wrong.",
                                                   "{count} of {boards} boards are wrong.", marking.wrong,
                                                   {{"boards", with_commas(boards)}}),
                    if_any(marking.duplicates,
                           // Translators: of the boards that were checked.
                           say_count("{count} is a repeat.", "{count} are repeats.", marking.duplicates)),
                    if_any(marking.other_sizes,
                           // Translators: of the boards that were checked.
                           say_count("{count} has another size than {n}.",
                                     "{count} have another size than {n}.", marking.other_sizes, {{"n", n}})),
                    coverage});
}

}  // namespace queens::worker
