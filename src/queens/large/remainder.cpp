#include "queens/large/remainder.hpp"

namespace queens::large {

Remainder::Remainder(const Placement& placement) : rocks(placement.rocks), given(placement.n) {
  std::sort(rocks.begin(), rocks.end());
  std::vector<bool> column_taken(placement.n);
  std::vector<bool> row_taken(placement.n);
  for (const Square queen : placement.queens) {
    column_taken[queen.x] = row_taken[queen.y] = true;
    given.toggle(queen);
  }
  columns.reserve(placement.n - placement.queens.size());
  rows.reserve(columns.capacity());
  for (int i = 0; i < placement.n; ++i) {
    if (!column_taken[i]) columns.push_back(i);
    if (!row_taken[i]) rows.push_back(i);
  }
}

}  // namespace queens::large
