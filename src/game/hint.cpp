#include "game/hint.hpp"

#include <algorithm>
#include <utility>

#include "game/fewest_lifts.hpp"
#include "game/rule_fit.hpp"
#include "game/rule_words.hpp"
#include "game/square_words.hpp"
#include "queens/complete.hpp"
#include "queens/conflicts.hpp"
#include "queens/text.hpp"

namespace queens::game {
namespace {

/// A node costs time in proportion to n, so budgets are counted in nodes times n.
constexpr std::uint64_t completion_work = 400'000;
/// A board full of rocks has nothing to fall back on, so it may use the time of a dead end.
constexpr std::uint64_t rocky_board_work = 1'600'000;
/// More names than this would not fit a phone's status line. The board shows them all.
constexpr std::size_t most_people_named = 4;
constexpr std::size_t most_squares_named = 2;

class Hinter {
 public:
  Hinter(const Placement& placement, const HintMemory& memory, const Cast& cast, int effort)
      : placement_(placement), cast_(cast), effort_(effort), hint_{.memory = memory} {
    if (!is_solution(memory.rows) || !fits(memory.rows, {placement.n, {}, placement.rocks})) {
      hint_.memory.rows.clear();
    }
  }

  Hint next() {
    const int n = placement_.n;
    if (is_solved(placement_)) return say(Hint::Kind::solved, "This is a solution. No hint is needed.");
    if (n == 2 || n == 3) return say(Hint::Kind::impossible, why_too_small());
    if (has_attack(placement_)) return lift(Verdict::impossible);

    const bool on_course = fits(hint_.memory.rows, placement_);
    std::optional<RuleFit> fit = on_course ? fit_rule(placement_of(hint_.memory.rows)) : std::nullopt;
    if (!fit) fit = fit_rule(placement_);
    if (fit) return follow(*fit);
    if (!on_course) {
      const bool bare = placement_.queens.empty();
      const Completion found = bare ? any_solution(placement_, options(rocky_board_work))
                                    : complete(placement_, options(completion_work));
      if (found.verdict != Verdict::found) return bare ? no_solution(found.verdict) : lift(found.verdict);
      hint_.memory.rows = found.solution.rows();
    }
    return follow_search();
  }

 private:
  [[nodiscard]] bool people() const { return static_cast<bool>(cast_.name_at); }

  [[nodiscard]] SearchOptions options(std::uint64_t work) const {
    return {work * effort_ / placement_.n, static_cast<std::uint64_t>(hint_.memory.failed_searches)};
  }

  Hint say(Hint::Kind kind, std::string text) {
    hint_.kind = kind;
    hint_.text = std::move(text);
    return std::move(hint_);
  }

  [[nodiscard]] std::string why_too_small() const {
    if (placement_.n == 2) return "2 × 2 is impossible: every square shares a line with all three others.";
    return "3 × 3 is impossible: the middle square shares a line with all the others, and the edge has room "
           "for only two.";
  }

  Square point_at_first_empty(const std::vector<Square>& squares) {
    const std::vector<Square>& queens = placement_.queens;
    hint_.place = *std::find_if(squares.begin(), squares.end(), [&](Square square) {
      return std::find(queens.begin(), queens.end(), square) == queens.end();
    });
    return *hint_.place;
  }

  Hint follow(const RuleFit& fit) {
    hint_.memory.rows = fit.rows;
    hint_.rule = fit.construction.rule;
    hint_.pattern = rule_pattern(fit);
    const Square square = point_at_first_empty(squares_in_order(fit));
    return say(Hint::Kind::place, rule_sentence(fit, square));
  }

  Hint follow_search() {
    const std::string where = square_words(point_at_first_empty(placement_of(hint_.memory.rows).queens));
    const std::string move = people() && !cast_.newcomer.empty()
                                 ? cat(cast_.newcomer, " can stand on ", where)
                                 : cat("A queen can go on ", where);
    if (placement_.n == 1) return say(Hint::Kind::place, cat("There is only one square. ", move, '.'));
    const char* keeping = people() ? " that lets everybody stay" : " that keeps your queens";
    return say(Hint::Kind::place, cat("No rule fits here, so I searched and found a solution",
                                      placement_.queens.empty() ? "" : keeping, ". ", move, '.'));
  }

  Hint no_solution(Verdict verdict) {
    if (verdict == Verdict::impossible) {
      return say(Hint::Kind::impossible, "This board is impossible: the rocks leave no solution at all.");
    }
    ++hint_.memory.failed_searches;
    return say(Hint::Kind::gave_up,
               "I searched among these rocks and gave up. There may still be a solution.");
  }

  /// `verdict` is that of the placement as it stands.
  Hint lift(Verdict verdict) {
    if (hint_.memory.rows.empty()) {
      const Completion any = any_solution(placement_, options(rocky_board_work / 2));
      if (any.verdict != Verdict::found) return no_solution(any.verdict);
      hint_.memory.rows = any.solution.rows();
    }
    Rescue rescue = fewest_lifts(placement_, hint_.memory.rows, default_lift_budget * effort_);
    hint_.lift = queens_off(placement_.queens, rescue.rows);
    std::sort(hint_.lift.begin(), hint_.lift.end());
    hint_.memory.rows = std::move(rescue.rows);
    if (hint_.lift.empty()) return follow_search();

    const bool dead_end = verdict == Verdict::impossible || rescue.fewest;
    hint_.fewest = rescue.fewest || (dead_end && hint_.lift.size() == 1);
    return say(Hint::Kind::lift,
               cat(dead_end ? why_dead_end() : "I searched, and gave up on finishing from here.", ' ',
                   what_to_lift()));
  }

  [[nodiscard]] std::string why_dead_end() const {
    const int n = placement_.n;
    if (static_cast<int>(placement_.queens.size()) > n) {
      return cat("Dead end: this board has room for only ",
                 people() ? counted(n, "person", "people") : counted(n, "queen"), '.');
    }
    if (placement_.queens.size() == 1) return "Dead end: no solution uses that square.";
    return people() ? "Dead end: no solution lets everybody stay."
                    : "Dead end: no solution keeps all these queens.";
  }

  [[nodiscard]] std::string what_to_lift() const {
    const std::vector<Square>& lift = hint_.lift;
    if (lift.size() == 1) {
      return people() ? cat("Lift ", cast_.name_at(lift[0]), " from ", square_words(lift[0]), '.')
                      : cat("Lift the queen on ", square_words(lift[0]), '.');
    }
    std::vector<std::string> names;
    const std::size_t named = std::min(lift.size(), people() ? most_people_named : most_squares_named);
    for (std::size_t i = 0; i < named; ++i) {
      names.push_back(people() ? cast_.name_at(lift[i]) : cat('(', square_words(lift[i]), ')'));
    }
    if (named < lift.size()) names.push_back(cat(lift.size() - named, " more"));
    return cat("Lift ", people() ? "" : "the queens on ", listed(names),
               hint_.fewest ? std::string(". Lifting fewer is not enough.")
                            : cat(". Those ", lift.size(), " are the fewest that I found."));
  }

  const Placement& placement_;
  const Cast& cast_;
  int effort_;
  Hint hint_;
};

}  // namespace

Hint next_hint(const Placement& placement, const HintMemory& memory, const Cast& cast, int effort) {
  return Hinter(placement, memory, cast, effort).next();
}

}  // namespace queens::game
