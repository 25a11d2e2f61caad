#include "cli/check_report.hpp"
#include "cli/commands.hpp"
#include "game/puzzle/completions.hpp"
#include "queens/constructions.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

std::string why_impossible(const Placement& placement) {
  if (const std::optional<Error> no_solution = why_not(construction_for(placement.n)))
    return no_solution->message;
  const std::vector<Attack> pairs = attacking_pairs(placement, 1);
  if (!pairs.empty())
    return "The board is impossible as it stands. " + describe_attack(pairs[0], placement.rules);
  std::vector<std::string> demands;
  if (placement.rules.has_regions()) demands.emplace_back("fits its beds");
  if (!placement.queens.empty()) demands.emplace_back("keeps its queens");
  if (!placement.rocks.empty()) demands.emplace_back("avoids its rocks");
  return cat("The board is impossible: no solution ", listed(demands), '.');
}

}  // namespace

ExitStatus run_complete(const CompleteOptions& options, const Output& output) {
  const Result<formats::BoardText> board = load_board(options.board, max_board_size, 0);
  if (!board) return output.refuse(board.error().message);
  const game::Answer completion =
      game::find_answer(board->placement, {.max_nodes = options.max_nodes, .seed = options.seed});
  Json details = Json::object().add("n", board->placement.n).add("nodes", completion.nodes);
  if (completion.verdict == Verdict::impossible)
    return output.fail(ExitStatus::no, why_impossible(board->placement), details);
  if (completion.verdict == Verdict::gave_up) {
    return output.fail(ExitStatus::gave_up,
                       cat("Gave up after trying ", counted(completion.nodes, "queen"),
                           ". There may still be a solution: raise --max-nodes, or try another --seed."),
                       details);
  }
  if (options.grid && !output.json() && board->placement.rules.has_regions()) {
    Placement answer = placement_of(completion.rows);
    answer.rules = board->placement.rules;
    output.answer(formats::write_grid(answer), details);
    return ExitStatus::yes;
  }
  output.answer(completion.rows, options.grid, details.add("status", "found"));
  return ExitStatus::yes;
}

}  // namespace queens::cli
