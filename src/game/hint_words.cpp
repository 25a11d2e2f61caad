#include <algorithm>

#include "game/hint.hpp"
#include "game/rule_words.hpp"
#include "game/square_words.hpp"
#include "queens/match.hpp"
#include "queens/words.hpp"

namespace queens::game {
namespace {

/// More names than this would not fit a phone's status line. The board shows them all.
constexpr std::size_t most_people_named = 4;
constexpr std::size_t most_squares_named = 2;

std::string too_small_words(int n) {
  if (n == 2) return say("2 × 2 is impossible: every square shares a line with all three others.");
  return say(
      "3 × 3 is impossible: the middle square shares a line with all the others, and the edge has room for "
      "only two.");
}

std::string search_words(fact::FollowSearch::Start start, bool people) {
  using Start = fact::FollowSearch::Start;
  if (start == Start::one_square) return say("There is only one square.");
  if (start == Start::no_queens) return say("No rule fits here, so I searched and found a solution.");
  return people ? say("No rule fits here, so I searched and found a solution that lets everybody stay.")
                : say("No rule fits here, so I searched and found a solution that keeps your queens.");
}

std::string newcomer_words(Square square, const Cast& cast) {
  const std::string where = square_words(square);
  if (!cast.name_at || cast.newcomer.empty()) return say("A queen can go on {square}.", {{"square", where}});
  return say("{name} can stand on {square}.", {{"name", cast.newcomer}, {"square", where}});
}

std::string dead_end_words(const fact::MustLift& lift, bool people) {
  using Why = fact::MustLift::Why;
  switch (lift.why) {
    case Why::too_many:
      return people ? say_count("Dead end: this board has room for only {count} person.",
                                "Dead end: this board has room for only {count} people.", lift.n)
                    : say_count("Dead end: this board has room for only {count} queen.",
                                "Dead end: this board has room for only {count} queens.", lift.n);
    case Why::unused_square:
      return say("Dead end: no solution uses that square.");
    case Why::no_completion:
      return people ? say("Dead end: no solution lets everybody stay.")
                    : say("Dead end: no solution keeps all these queens.");
    case Why::gave_up:
      break;
  }
  return say("I searched, and gave up on finishing from here.");
}

/// The command prints these counts too, where they have no separator of thousands.
std::string lift_words(const fact::MustLift& lift, const Cast& cast) {
  const std::vector<Square>& queens = lift.queens;
  const bool people = static_cast<bool>(cast.name_at);
  if (queens.size() == 1) {
    const std::string where = square_words(queens[0]);
    return people ? say("Lift {name} from {square}.", {{"name", cast.name_at(queens[0])}, {"square", where}})
                  : say("Lift the queen on {square}.", {{"square", where}});
  }
  std::vector<std::string> names;
  const std::size_t named = std::min(queens.size(), people ? most_people_named : most_squares_named);
  for (std::size_t i = 0; i < named; ++i) {
    names.push_back(people ? cast.name_at(queens[i]) : cat('(', square_words(queens[i]), ')'));
  }
  if (const std::size_t rest = queens.size() - named; rest > 0) {
    // Translators: the last item of a list of people or squares: "Ana, Ben and 3 more".
    names.push_back(say_count("{count} more", "{count} more", rest, {{"count", rest}}));
  }
  return sentences({people ? say("Lift {names}.", {{"names", listed(names)}})
                           : say("Lift the queens on {squares}.", {{"squares", listed(names)}}),
                    lift.fewest ? say("Lifting fewer is not enough.")
                                : say_count("That {count} is the fewest that I found.",
                                            "Those {count} are the fewest that I found.", queens.size(),
                                            {{"count", queens.size()}})});
}

}  // namespace

std::string hint_words(const HintFacts& facts, const Cast& cast) {
  const bool people = static_cast<bool>(cast.name_at);
  return match(
      facts,
      [](fact::GaveUpAmongRocks) {
        return say("I searched among these rocks and gave up. There may still be a solution.");
      },
      [](fact::OtherRules) {
        return say("This board has rules of its own. Play it as a puzzle to get hints.");
      },
      [](fact::AlreadySolved) { return say("This is a solution. No hint is needed."); },
      [](fact::TooSmall board) { return too_small_words(board.n); },
      [](fact::RocksLeaveNoSolution) {
        return say("This board is impossible: the rocks leave no solution at all.");
      },
      [](const fact::FollowRule& step) { return rule_sentence(step.fit, step.square); },
      [&](fact::FollowSearch step) {
        return sentences({search_words(step.start, people), newcomer_words(step.square, cast)});
      },
      [&](const fact::MustLift& lift) {
        return sentences({dead_end_words(lift, people), lift_words(lift, cast)});
      },
      [](const fact::UndoAttack& undo) {
        return say("Use only safe squares. Empty {square}, and try again.",
                   {{"square", square_words(undo.square)}});
      },
      [](fact::TrySafeSquare step) {
        return say("Try {square}. It is still safe.", {{"square", square_words(step.square)}});
      },
      [](fact::NoSafeSquare) { return say("No safe square is left."); });
}

}  // namespace queens::game
