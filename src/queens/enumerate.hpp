#pragma once

#include <cstdint>
#include <vector>

#include "queens/placement.hpp"

namespace queens {

/// Walks through the solutions in lexicographic order, one at a time. It can stop after any amount of work
/// and go on later, and a copy is a bookmark.
///
///     for (Enumerator solutions(8); solutions.next();) use(solutions.rows());
class Enumerator {
 public:
  enum class Step : std::uint8_t { found, paused, finished };

  /// For n from 0 to `max_board_size`.
  explicit Enumerator(int n) : Enumerator(Placement{.n = n}) {}

  /// Only the solutions that keep the placement's queens and avoid its rocks. Its rules are the classic ones.
  explicit Enumerator(const Placement& placement);

  /// Moves to the next solution. False after the last.
  bool next() { return advance(UINT64_MAX) == Step::found; }

  /// The same, but pauses once it has put down `max_nodes` more queens.
  Step advance(std::uint64_t max_nodes);

  /// The solution just found.
  [[nodiscard]] const std::vector<int>& rows() const { return rows_; }

  /// The queens put down so far: 2,056 after the whole of n = 8.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  /// Sets of rows, at one bit a row.
  struct Column {
    std::uint64_t allowed = 0;  ///< By the placement.
    std::uint64_t untried = 0;
    /// Attacked from the columns to the left: along a row, and along each kind of diagonal.
    std::uint64_t level = 0;
    std::uint64_t rising = 0;
    std::uint64_t falling = 0;
  };

  std::vector<Column> columns_;
  std::vector<int> rows_;
  int x_ = 0;  ///< The column being tried; -1 when finished.
  std::uint64_t nodes_ = 0;
};

}  // namespace queens
