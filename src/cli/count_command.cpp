#include "cli/commands.hpp"
#include "queens/complete.hpp"

namespace queens::cli {

ExitStatus run_count(const CountOptions& options, const Output& output) {
  if (options.n) return output.refuse("Only count --board is available so far.");
  const Result<formats::BoardText> board = load_board(options.board);
  if (!board) return output.refuse(board.error().message);
  const CompletionCount found =
      count_completions(board->placement, unlimited, options.max_nodes.value_or(unlimited));
  if (found.end == CompletionCount::End::gave_up)
    return output.fail(ExitStatus::gave_up, "Gave up at --max-nodes.");
  output.answer(std::to_string(found.count), Json().text("status", "counted").number("count", found.count));
  return ExitStatus::yes;
}

}  // namespace queens::cli
