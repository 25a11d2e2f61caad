#include "cli/commands.hpp"
#include "game/puzzle/completions.hpp"
#include "queens/constructions.hpp"
#include "queens/enumerate.hpp"
#include "queens/symmetry.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

/// Past this size, even the first solution in lexicographic order takes very long to reach.
constexpr int max_listed_size = 32;

/// Moves to the next solution. Whenever that takes a while, the reader first gets what is waiting.
bool next_promptly(Enumerator& solutions) {
  constexpr std::uint64_t patience = 100'000;
  const Enumerator::Step step = solutions.advance(patience);
  if (step != Enumerator::Step::paused) return step == Enumerator::Step::found;
  flush_output();
  return solutions.next();
}

}  // namespace

ExitStatus run_list(const ListOptions& options, const Output& output) {
  Placement board{.n = options.n.value_or(0)};
  if (!options.n) {
    const Result<formats::BoardText> read = load_board(options.board);
    if (!read) return output.refuse(read.error().message);
    board = read->placement;
  }
  const int n = board.n;
  if (options.n && n > max_listed_size) {
    return output.refuse(cat("N is too large: the limit for a list of solutions is ", max_listed_size,
                             ". \"queens construct\" builds one solution of a larger size."));
  }
  Json details = Json::object().add("n", n).add("unique", options.unique);
  if (const std::optional<Error> no_solution = why_not(construction_for(n));
      no_solution && board.rules.is_classic()) {
    return output.fail(ExitStatus::no, no_solution->message,
                       details.add("solutions", Json::array()).add("count", 0));
  }
  // A class's first member starts in the lower half, since its mirror image is in the class too.
  for (int y = (n + 1) / 2; options.unique && y < n; ++y) board.rocks.push_back({0, y});

  std::uint64_t count = 0;
  const auto print_one = [&](std::span<const int> rows) {
    if (count == 0) details.add("status", "found").open_array("solutions", Json::Layout::line_each);
    print(output.json() ? details.add(formats::json_numbers(rows)).take() : formats::write_list(rows) + '\n');
    return ++count != options.limit;
  };
  if (board.rules.is_classic() && n <= max_listed_size) {
    for (Enumerator solutions(board); count != options.limit && next_promptly(solutions);) {
      if (!options.unique || is_first_of_class(solutions.rows())) print_one(solutions.rows());
    }
  } else {
    game::visit_answers(board, print_one);
  }
  if (count == 0) {
    return output.fail(ExitStatus::no, "The board is impossible: it has no completion.",
                       details.add("solutions", Json::array()).add("count", 0));
  }
  if (output.json()) output.answer({}, details.close_array().add("count", count));
  return ExitStatus::yes;
}

}  // namespace queens::cli
