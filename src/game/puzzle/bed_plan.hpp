#pragma once

#include <optional>
#include <vector>

#include "queens/placement.hpp"
#include "queens/random.hpp"

namespace queens::game {

/// A division of the garden into joined-up beds, each around one queen of a random answer, that is reshaped
/// a square at a time towards a random style. It starts as one lawn and n - 1 beds of a single square, which
/// is a puzzle with one answer.
class BedPlan {
 public:
  BedPlan(int n, Random& random);

  /// A square, and the bed that it is to join.
  struct Change {
    Square square;
    int bed = 0;
  };

  /// A random change, unless it would move a queen, split a bed or stray too far from the style.
  [[nodiscard]] std::optional<Change> propose(Random& random);
  /// Returns the change that undoes it.
  Change make(Change change);
  /// Undoes a change that spoilt the puzzle. It is not proposed again for a while, since it would again.
  void take_back(Change undo);

  [[nodiscard]] int smallest_bed() const;
  [[nodiscard]] int largest_bed() const;
  [[nodiscard]] Placement puzzle() const;
  /// The same, with the beds lettered in reading order, so that the letters say nothing of the answer.
  [[nodiscard]] Placement lettered_puzzle() const;

 private:
  /// -1 beyond the edge.
  [[nodiscard]] int bed_at(Square square) const {
    return on_board(square, n_) ? beds_[square.y * n_ + square.x] : -1;
  }
  [[nodiscard]] int outline_cost(Square square) const;
  [[nodiscard]] int size_cost(int bed) const;
  [[nodiscard]] bool is_joined_up(int bed) const;

  int n_;
  std::vector<int> answer_;  ///< Bed x holds the queen (x, answer_[x]).
  std::vector<int> beds_;    ///< At y * n + x.
  std::vector<int> sizes_;
  int proposals_ = 0;
  std::vector<int> barred_until_;  ///< In proposals, at (y * n + x) * n + bed.
  // The style. Dear edges make beds plump, and dear bends make them bars, blocks and Ls.
  std::vector<int> wanted_sizes_;
  int edge_cost_;
  int bend_cost_;
};

}  // namespace queens::game
