#include "queens/conflicts.hpp"

#include <algorithm>
#include <array>

#include "queens/taken_lines.hpp"

namespace queens {
namespace {

/// A value for each line of one direction.
template <typename T>
class PerLine {
 public:
  PerLine(Line line, int n, T initial)
      : line_(line),
        shift_(line == Line::rising_diagonal ? n : 0),
        values_(static_cast<std::size_t>(n) * 2, initial) {}

  T& operator[](Square square) { return values_[line_number(line_, square) + shift_]; }

 private:
  Line line_;
  int shift_;
  std::vector<T> values_;
};

/// The number of queens on each line of one direction.
PerLine<int> queens_per_line(const Placement& placement, Line line) {
  PerLine<int> queens(line, placement.n, 0);
  for (const Square queen : placement.queens) ++queens[queen];
  return queens;
}

/// The queens of one direction that are in its first `limit` pairs, found with one byte of state a
/// line so that a board of millions stays small in memory.
std::vector<Square> first_crowded(const Placement& placement, Line line, std::size_t limit) {
  enum State : std::uint8_t { empty, single, crowded };
  PerLine<State> states(line, placement.n, empty);
  std::size_t end = 0;
  for (std::size_t pairs = 0; end < placement.queens.size() && pairs < limit; ++end) {
    State& state = states[placement.queens[end]];
    state = state == empty ? single : crowded;
    if (state == crowded) ++pairs;
  }
  std::vector<Square> queens;
  for (std::size_t i = 0; i < end; ++i) {
    if (states[placement.queens[i]] == crowded) queens.push_back(placement.queens[i]);
  }
  return queens;
}

/// Asks the rules about every two queens, which only a small board can afford. Without `shielded_too`, a
/// queen is paired only with the first that she attacks for each reason.
std::vector<Attack> pairs_by_asking(const Placement& placement, bool shielded_too, std::size_t limit) {
  std::vector<Square> queens = placement.queens;
  std::sort(queens.begin(), queens.end());
  std::vector<Attack> pairs;
  for (std::size_t i = 0; i < queens.size(); ++i) {
    const auto own = static_cast<std::ptrdiff_t>(pairs.size());
    for (std::size_t j = i + 1; j < queens.size() && pairs.size() < limit; ++j) {
      const std::optional<Attack> attack = placement.rules.attack(queens[i], queens[j]);
      if (!attack) continue;
      const auto same_reason = [&](const Attack& other) {
        return other.cause == attack->cause && other.line == attack->line;
      };
      if (shielded_too || std::none_of(pairs.begin() + own, pairs.end(), same_reason))
        pairs.push_back(*attack);
    }
  }
  return pairs;
}

/// Pairs each queen with up to `reach` of those that follow it along each of its lines. Under the classic
/// rules that takes linear time, for boards of millions.
std::vector<Attack> pairs_within(const Placement& placement, std::size_t reach, std::size_t limit) {
  if (!placement.rules.is_classic()) return pairs_by_asking(placement, reach > 1, limit);
  std::vector<Attack> pairs;
  for (const Line line : all_lines) {
    std::vector<Square> queens = first_crowded(placement, line, limit - pairs.size());
    std::sort(queens.begin(), queens.end(), [line](Square a, Square b) {
      const int order = line_number(line, a) - line_number(line, b);
      return order != 0 ? order < 0 : a < b;
    });
    for (std::size_t i = 0; i < queens.size(); ++i) {
      for (std::size_t j = i + 1; j < queens.size() && j - i <= reach && pairs.size() < limit; ++j) {
        if (line_number(line, queens[i]) != line_number(line, queens[j])) break;
        pairs.push_back({queens[i], queens[j], line});
      }
    }
  }
  std::sort(pairs.begin(), pairs.end(), [](const Attack& a, const Attack& b) {
    return a.first != b.first ? a.first < b.first : a.second < b.second;
  });
  return pairs;
}

}  // namespace

std::string_view line_name(Line line) {
  if (line == Line::column) return "column";
  return line == Line::row ? "row" : "diagonal";
}

std::vector<Attack> attacking_pairs(const Placement& placement, std::size_t limit) {
  return pairs_within(placement, SIZE_MAX, limit);
}

std::vector<Attack> neighbouring_pairs(const Placement& placement) {
  return pairs_within(placement, 1, SIZE_MAX);
}

std::uint64_t count_attacking_pairs(const Placement& placement) {
  if (!placement.rules.is_classic()) return attacking_pairs(placement, SIZE_MAX).size();
  std::uint64_t pairs = 0;
  for (const Line line : all_lines) {
    PerLine<int> earlier(line, placement.n, 0);
    for (const Square queen : placement.queens) pairs += earlier[queen]++;
  }
  return pairs;
}

std::vector<bool> attacked_squares(const Placement& placement) {
  const int n = placement.n;
  std::vector<bool> attacked(static_cast<std::size_t>(n) * n);
  if (!placement.rules.is_classic()) {
    for (int index = 0; index < n * n; ++index) {
      attacked[index] = placement.rules.attacker_of({index % n, index / n}, placement.queens).has_value();
    }
    return attacked;
  }
  // The page asks at every change, so on the large boards of the classic rules it pays to count by lines.
  std::vector<int> own_queen(attacked.size());
  for (const Square queen : placement.queens) own_queen[queen.y * n + queen.x] = 1;
  for (const Line line : all_lines) {
    PerLine<int> queens = queens_per_line(placement, line);
    for (int index = 0; index < n * n; ++index) {
      if (queens[{index % n, index / n}] > own_queen[index]) attacked[index] = true;
    }
  }
  return attacked;
}

bool has_attack(const Placement& placement) {
  if (!placement.rules.is_classic()) return !attacking_pairs(placement, 1).empty();
  TakenLines taken(placement.n);
  return !std::all_of(placement.queens.begin(), placement.queens.end(),
                      [&taken](Square queen) { return taken.take(queen); });
}

bool breaks_rules(const Placement& placement) {
  const std::vector<Square>& queens = placement.queens;
  const std::vector<Square>& rocks = placement.rocks;
  return has_attack(placement) ||
         std::find_first_of(queens.begin(), queens.end(), rocks.begin(), rocks.end()) != queens.end();
}

bool is_solved(const Placement& placement) {
  return static_cast<int>(placement.queens.size()) == placement.n && !breaks_rules(placement);
}

std::vector<TableEntry> permutation_table(const Placement& placement) {
  std::vector<Square> queens = placement.queens;
  std::sort(queens.begin(), queens.end());
  PerLine<int> columns = queens_per_line(placement, Line::column);
  PerLine<int> rows = queens_per_line(placement, Line::row);
  PerLine<int> sums = queens_per_line(placement, Line::falling_diagonal);
  PerLine<int> differences = queens_per_line(placement, Line::rising_diagonal);
  std::vector<TableEntry> table;
  table.reserve(queens.size());
  for (const Square queen : queens) {
    table.push_back({.queen = queen,
                     .added = line_number(Line::falling_diagonal, queen),
                     .subtracted = line_number(Line::rising_diagonal, queen),
                     .column_repeats = columns[queen] > 1,
                     .row_repeats = rows[queen] > 1,
                     .added_repeats = sums[queen] > 1,
                     .subtracted_repeats = differences[queen] > 1});
  }
  return table;
}

}  // namespace queens
