#include "queens/large/exact.hpp"

#include <array>
#include <bit>

#include "queens/complete_large.hpp"

namespace queens::large {
namespace {

using RowSet = std::uint64_t;

class ExactSearch {
 public:
  /// By column, the rows that are still safe.
  using Choices = std::array<RowSet, max_exact_free_columns>;

  ExactSearch(const Remainder& remainder, Effort& effort, std::vector<int>& rows)
      : remainder_(remainder), effort_(effort), rows_(rows) {}

  Verdict fill(const Choices& choices, RowSet waiting_columns) {
    if (waiting_columns == 0) return Verdict::found;
    RowSet once = 0;
    RowSet twice = 0;
    int column = std::countr_zero(waiting_columns);
    for (RowSet left = waiting_columns; left != 0; left &= left - 1) {
      const int each = std::countr_zero(left);
      twice |= once & choices[each];
      once |= choices[each];
      if (std::popcount(choices[each]) < std::popcount(choices[column])) column = each;
    }
    if (std::popcount(once) < std::popcount(waiting_columns) || choices[column] == 0)
      return Verdict::impossible;

    RowSet tries = choices[column];
    if (const RowSet lone_row = std::bit_floor(once & ~twice); lone_row != 0) {
      for (column = 0; (waiting_columns >> column & 1U) == 0 || (choices[column] & lone_row) == 0;) ++column;
      tries = lone_row;
    }
    const RowSet others = waiting_columns & ~(RowSet{1} << column);
    for (; tries != 0; tries &= tries - 1) {
      if (effort_.spent()) return Verdict::gave_up;
      effort_.add_node();
      rows_[column] = std::countr_zero(tries);
      const Verdict verdict = fill(after(choices, others, remainder_.square(column, rows_[column])), others);
      if (verdict != Verdict::impossible) return verdict;
    }
    return Verdict::impossible;
  }

 private:
  [[nodiscard]] Choices after(Choices choices, RowSet columns, Square queen) const {
    for (; columns != 0; columns &= columns - 1) {
      const int column = std::countr_zero(columns);
      for (RowSet left = choices[column]; left != 0; left &= left - 1) {
        const int row = std::countr_zero(left);
        if (attacks(queen, remainder_.square(column, row))) choices[column] &= ~(RowSet{1} << row);
      }
    }
    return choices;
  }

  const Remainder& remainder_;
  Effort& effort_;
  std::vector<int>& rows_;
};

}  // namespace

Verdict search_exactly(const Remainder& remainder, Effort& effort, std::vector<int>& rows) {
  ExactSearch::Choices choices{};
  RowSet columns = 0;
  for (int column = 0; column < remainder.size(); ++column) {
    columns |= RowSet{1} << column;
    for (int row = 0; row < remainder.size(); ++row) {
      if (remainder.is_safe(remainder.square(column, row))) choices[column] |= RowSet{1} << row;
    }
  }
  rows.resize(remainder.size());
  return ExactSearch(remainder, effort, rows).fill(choices, columns);
}

}  // namespace queens::large
