#include "game/puzzle/verdict.hpp"

#include <algorithm>

#include "game/puzzle/completions.hpp"
#include "game/puzzle/deduction.hpp"
#include "queens/conflicts.hpp"
#include "queens/text.hpp"

namespace queens::game {

PuzzleVerdict judge_puzzle(const Placement& puzzle) {
  using Answers = PuzzleVerdict::Answers;
  if (!is_puzzle_size(puzzle.n)) return {.text = why_not_offered(puzzle.n, Level::easy)};
  if (has_attack(puzzle)) {
    return {.answers = Answers::none,
            .text = "This puzzle has no answer: two of its queens attack each other."};
  }
  const OpenSquares open(puzzle);
  const Completions completions = find_completions(open, 2, interactive_search_budget);
  if (completions.found.size() > 1) {
    PuzzleVerdict verdict{.answers = Answers::several,
                          .text = "This puzzle has several answers. Add a queen or a rock."};
    const std::vector<Square>& first = completions.found[0];
    for (const Square square : completions.found[1]) {
      if (std::find(first.begin(), first.end(), square) == first.end()) verdict.undecided.push_back(square);
    }
    return verdict;
  }
  if (completions.gave_up) {
    return {.text = "It would take too long to count this puzzle's answers. Add a queen or a rock."};
  }
  if (completions.found.empty()) {
    return {.answers = Answers::none, .text = "This puzzle has no answer. Take a queen or a rock away."};
  }
  if (open.finished()) {
    return {.answers = Answers::one, .text = "Every queen is given already. Take some away."};
  }
  const std::optional<Level> level = grade(open);
  return {.answers = Answers::one,
          .level = level,
          .text = cat("This puzzle has exactly one answer, and it is ",
                      level ? level_name(*level) : "harder than hard", '.')};
}

}  // namespace queens::game
