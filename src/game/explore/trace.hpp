#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "queens/square.hpp"

namespace queens::game {

/// The tree of 10 × 10 has 35,539 nodes and is built within a frame. That of 11 × 11 has five times as many.
inline constexpr int max_trace_size = 10;

/// The board just after one step of a backtracking search.
struct TraceStep {
  enum class Kind : std::uint8_t { start, place, solution, reject, lift };

  Kind kind = Kind::start;
  std::vector<int> rows;  ///< The queens that stand, from column 0.
  Square square;          ///< What was placed, rejected or lifted.
  Square attacker;        ///< Why a square was rejected: the first queen from the left that attacks it.
  int node = 0;           ///< The tree's node for `rows`.
  int placements = 0;     ///< So far, this step included.
  int solutions = 0;
};

/// A whole backtracking search, column by column and bottom row first, with random access to its steps.
/// A step tries a square (and places or rejects it) or lifts a queen. Only the tree is stored, so any step
/// is found by one walk down from the root.
class Trace {
 public:
  /// One placement. Nodes lie in the order of the search, so node k is placement k and the subtree of a
  /// node is the range from it to `end`. Node 0 is the empty board.
  struct Node {
    int end = 0;
    int placed_at = 0;   ///< The step that puts this queen down.
    int lifted_at = 0;   ///< The step that takes it back.
    int first_leaf = 0;  ///< How many leaves come before this subtree: its left edge in a picture.
    int leaves = 0;
    std::int8_t row = 0;
    std::int8_t height = 0;  ///< The most queens that stand anywhere in this subtree.
  };

  /// For n in 1..max_trace_size.
  explicit Trace(int n);

  [[nodiscard]] int size() const { return n_; }
  [[nodiscard]] int last_step() const { return nodes_[0].lifted_at - 1; }
  [[nodiscard]] int placements() const { return nodes_[0].end - 1; }
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  /// The steps that complete a solution, in order.
  [[nodiscard]] const std::vector<int>& solution_steps() const { return solution_steps_; }

  /// For a step in 0..last_step().
  [[nodiscard]] TraceStep at(int step) const;
  /// The step that reaches a leaf, counted from the left of the tree.
  [[nodiscard]] int step_at_leaf(int leaf) const;
  /// How many solutions lie among the first `tried` permutations, in lexicographic order.
  [[nodiscard]] int solutions_among_permutations(int tried) const;

 private:
  void grow(std::vector<int>& rows, int& step, int& leaf);

  int n_;
  std::vector<Node> nodes_;
  std::vector<int> solution_steps_;
  std::vector<int> solution_ranks_;
};

/// What a step did and why.
std::string explain(const TraceStep& step, int n);

/// n!, for n up to max_trace_size.
int permutation_count(int n);

/// Permutation number `rank` of 0..n-1, from 0 and in lexicographic order.
std::vector<int> permutation_at(int n, int rank);

}  // namespace queens::game
