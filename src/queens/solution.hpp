#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "queens/placement.hpp"

namespace queens {

/// In a list of each column's row, stands for an empty column.
inline constexpr int no_queen = -1;

/// The permutation test: the rows are 0..n-1 in some order, their sums with the column numbers are
/// distinct, and so are their differences. Linear in n.
bool is_solution(std::span<const int> rows);

/// A permutation of any size that has passed the test.
class Solution {
 public:
  /// The solution of the 0 × 0 board.
  Solution() = default;

  static std::optional<Solution> from_rows(std::vector<int> rows);

  [[nodiscard]] int size() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] int row_at(int x) const { return rows_[x]; }
  [[nodiscard]] const std::vector<int>& rows() const { return rows_; }

  friend bool operator==(const Solution&, const Solution&) = default;

 private:
  explicit Solution(std::vector<int> rows) : rows_(std::move(rows)) {}

  std::vector<int> rows_;
};

/// A queen in each column whose row is not `no_queen`.
Placement placement_of(std::span<const int> rows);

/// Each column's row or `no_queen`; nothing if two queens share a column. Rocks are left out.
std::optional<std::vector<int>> rows_of(const Placement& placement);

}  // namespace queens
