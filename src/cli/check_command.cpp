#include <algorithm>

#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "queens/constructions.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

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

}  // namespace

ExitStatus run_check(const CheckOptions& options, const Output& output) {
  const Result<formats::BoardText> board = load_board(options.board, max_list_size, 0);
  if (!board) return output.refuse(board.error().message);
  const CheckReport report = examine(board->placement, options.all);
  if (output.json()) {
    output.answer({}, report_as_json(report).add("note", board->note));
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

}  // namespace queens::cli
