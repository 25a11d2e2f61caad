#include <algorithm>
#include <utility>

#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "cli/marking_report.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

constexpr std::size_t remark_limit = 10;
constexpr std::size_t table_limit = 1'000;
constexpr std::size_t limit_with_all = 1'000'000;

CheckReport examine(const Placement& placement, bool all) {
  CheckReport report{.n = placement.n, .queens = placement.queens.size(), .solved = is_solved(placement)};
  if (!report.solved) {
    report.pair_count = count_attacking_pairs(placement);
    report.pairs = attacking_pairs(placement, all ? limit_with_all : default_pair_limit);
  }
  report.rules = placement.rules;
  // The table tests for long diagonals, which do not count among beds.
  if (!placement.rules.is_classic()) return report;
  const bool table_fits =
      std::max<std::size_t>(report.queens, report.n) <= (all ? limit_with_all : table_limit);
  if (table_fits || placement.n <= max_board_size) report.table = permutation_table(placement);
  return report;
}

ExitStatus check_one(const formats::BoardText& board, const CheckOptions& options, const Output& output) {
  print_note(board.note);
  const CheckReport report = examine(board.placement, options.all);
  if (output.json()) {
    output.answer({}, report_as_json(report).add("note", board.note));
  } else {
    print(report_as_text(report));
  }
  const std::string_view advice = options.all ? "" : " --all shows up to a million.";
  if (report.pairs.size() < report.pair_count)
    print_note(cat("Only ", with_commas(report.pairs.size()), " pairs are shown.", advice));
  if (!report.table && report.rules.is_classic())
    print_note(cat("The table has too many columns to show.", advice));
  return report.solved ? ExitStatus::yes : ExitStatus::no;
}

ExitStatus check_run(const worker::Marking& marking, const CheckOptions& options, const Output& output) {
  if (options.expect_all && !marking.missing && marking.wrong == 0) {
    return output.refuse(cat("--expect-all takes boards without beds, up to ", worker::max_marked_size, " × ",
                             worker::max_marked_size, '.'));
  }
  const bool passed = options.expect_all ? marking.is_complete() : marking.wrong == 0;
  print_marking(marking, passed, output);
  return passed ? ExitStatus::yes : ExitStatus::no;
}

}  // namespace

ExitStatus run_check(const CheckOptions& options, const Output& output) {
  worker::Marker marker(options.all ? limit_with_all : remark_limit);
  // Each board is marked only when the next arrives, for a lone one gets a report of its own.
  std::optional<Result<formats::BoardText>> last;
  int last_line = 0;
  bool is_run = options.expect_all;
  const Result<std::string> note =
      load_boards(options.board, [&](int line, Result<formats::BoardText>& board) {
        if (last) marker.add(last_line, *last);
        is_run = is_run || last.has_value();
        last = std::move(board);
        last_line = line;
      });
  if (!note || !last) return output.refuse(note.error().message);
  if (!is_run) return check_one(**last, options, output);
  marker.add(last_line, *last);
  return check_run(marker.finish(*note), options, output);
}

}  // namespace queens::cli
