#include "game/explore/trace.hpp"

#include <algorithm>
#include <cassert>

#include "game/square_words.hpp"
#include "queens/conflicts.hpp"
#include "queens/words.hpp"

namespace queens::game {
namespace {

/// The first column whose queen attacks `row` of the next column, or -1.
int first_attacker(const std::vector<int>& rows, int row) {
  const int column = static_cast<int>(rows.size());
  for (int x = 0; x < column; ++x) {
    if (attacks({x, rows[x]}, {column, row})) return x;
  }
  return -1;
}

int permutation_rank(const std::vector<int>& rows) {
  const int n = static_cast<int>(rows.size());
  int rank = 0;
  for (int x = 0; x < n; ++x) {
    rank *= n - x;
    for (int later = x + 1; later < n; ++later) rank += rows[later] < rows[x] ? 1 : 0;
  }
  return rank;
}

Phrase rejection_words(const TraceStep& step) {
  const std::optional<Line> line = shared_line(step.attacker, step.square);
  if (line == Line::row)
    return phrase("Column {column}, row {row} is rejected: the queen in column {attacker} shares its row.");
  if (line == Line::rising_diagonal) {
    return phrase(
        "Column {column}, row {row} is rejected: the queen in column {attacker} shares its rising diagonal.");
  }
  return phrase(
      "Column {column}, row {row} is rejected: the queen in column {attacker} shares its falling diagonal.");
}

int count_below(const std::vector<int>& sorted, int bound) {
  return static_cast<int>(std::lower_bound(sorted.begin(), sorted.end(), bound) - sorted.begin());
}

}  // namespace

Trace::Trace(int n) : n_(n) {
  assert(n >= 1 && n <= max_trace_size);
  std::vector<int> rows;
  int step = 0;
  int leaf = 0;
  grow(rows, step, leaf);
}

void Trace::grow(std::vector<int>& rows, int& step, int& leaf) {
  const std::size_t index = nodes_.size();
  nodes_.emplace_back();
  Node node{.placed_at = step,
            .first_leaf = leaf,
            .row = static_cast<std::int8_t>(rows.empty() ? 0 : rows.back()),
            .height = static_cast<std::int8_t>(rows.size())};
  if (node.height == n_) {
    solution_steps_.push_back(step);
    solution_ranks_.push_back(permutation_rank(rows));
  } else {
    for (int row = 0; row < n_; ++row) {
      ++step;
      if (first_attacker(rows, row) >= 0) continue;
      const std::size_t child = nodes_.size();
      rows.push_back(row);
      grow(rows, step, leaf);
      rows.pop_back();
      node.height = std::max(node.height, nodes_[child].height);
    }
  }
  if (leaf == node.first_leaf) ++leaf;
  node.leaves = leaf - node.first_leaf;
  node.lifted_at = ++step;
  node.end = static_cast<int>(nodes_.size());
  nodes_[index] = node;
}

TraceStep Trace::at(int step) const {
  assert(step >= 0 && step <= last_step());
  TraceStep now;
  now.solutions = count_below(solution_steps_, step + 1);
  // Of the deepest standing queen's children, the last that was lifted. Every square tried since was
  // rejected.
  const Node* done = nullptr;
  int next = 1;
  while (next < nodes_[now.node].end && nodes_[next].placed_at <= step) {
    if (step < nodes_[next].lifted_at) {
      now.rows.push_back(nodes_[next].row);
      now.node = next++;
      done = nullptr;
    } else {
      done = &nodes_[next];
      next = done->end;
    }
  }
  now.placements = next - 1;

  const int column = static_cast<int>(now.rows.size());
  const int since = step - (done != nullptr ? done->lifted_at : nodes_[now.node].placed_at);
  if (since > 0) {
    now.kind = TraceStep::Kind::reject;
    now.square = {column, (done != nullptr ? done->row : -1) + since};
    const int x = first_attacker(now.rows, now.square.y);
    now.attacker = {x, now.rows[x]};
  } else if (done != nullptr) {
    now.kind = TraceStep::Kind::lift;
    now.square = {column, done->row};
  } else if (column > 0) {
    now.kind = column == n_ ? TraceStep::Kind::solution : TraceStep::Kind::place;
    now.square = {column - 1, now.rows.back()};
  }
  return now;
}

int Trace::step_at_leaf(int leaf) const {
  // A leaf shares its `first_leaf` only with ancestors, which come before it in `nodes_`.
  const auto after = std::upper_bound(nodes_.begin() + 1, nodes_.end(), leaf,
                                      [](int edge, const Node& node) { return edge < node.first_leaf; });
  return (after - 1)->placed_at;
}

int Trace::solutions_among_permutations(int tried) const {
  return count_below(solution_ranks_, tried);
}

std::string explain(const TraceStep& step, int n) {
  const int x = step.square.x;
  const int y = step.square.y;
  switch (step.kind) {
    case TraceStep::Kind::start:
      return say("The search fills the columns from the left, and tries each one from the bottom row up.");
    case TraceStep::Kind::place:
      return say("Column {column}, row {row} is safe, so a queen goes there.",
                 {{"column", column_label(x)}, {"row", row_label(y)}});
    case TraceStep::Kind::solution:
      return say("Column {column}, row {row} is safe, and the board is full: solution {number}.",
                 {{"column", column_label(x)}, {"row", row_label(y)}, {"number", step.solutions}});
    case TraceStep::Kind::reject:
      return say(
          rejection_words(step),
          {{"column", column_label(x)}, {"row", row_label(y)}, {"attacker", column_label(step.attacker.x)}});
    case TraceStep::Kind::lift:
      break;
  }
  if (x == n - 1)
    return say("To look for more: go back and lift the queen in column {column}.",
               {{"column", column_label(x)}});
  return say("Column {next} has no row left to try: go back and lift the queen in column {column}.",
             {{"next", column_label(x + 1)}, {"column", column_label(x)}});
}

int permutation_count(int n) {
  int count = 1;
  for (int factor = 2; factor <= n; ++factor) count *= factor;
  return count;
}

std::vector<int> permutation_at(int n, int rank) {
  // From the last column back: each digit of the rank says how many later rows are lower.
  std::vector<int> rows(n);
  for (int x = n - 1; x >= 0; --x) {
    rows[x] = rank % (n - x);
    rank /= n - x;
    for (int later = x + 1; later < n; ++later) rows[later] += rows[later] >= rows[x] ? 1 : 0;
  }
  return rows;
}

}  // namespace queens::game
