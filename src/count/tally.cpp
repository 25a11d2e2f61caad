#include "count/tally.hpp"

#include <algorithm>
#include <iterator>

namespace queens::count {

bool Tally::add(UnitRange units, const Sums& sums) {
  if (units.begin >= units.end || units.end > plan_.unit_count()) return false;
  auto next = std::partition_point(finished_.begin(), finished_.end(),
                                   [&](UnitRange range) { return range.end <= units.begin; });
  if (next != finished_.end() && next->begin < units.end) return false;

  if (next != finished_.end() && next->begin == units.end) {
    units.end = next->end;
    next = finished_.erase(next);
  }
  if (next != finished_.begin() && std::prev(next)->end == units.begin) {
    std::prev(next)->end = units.end;
  } else {
    finished_.insert(next, units);
  }
  sums_ += sums;
  return true;
}

bool Tally::complete() const {
  return plan_.unit_count() == 0 || (!finished_.empty() && finished_.front() == plan_.all_units());
}

double Tally::progress() const {
  if (complete()) return 1;
  double cost = 0;
  for (const UnitRange range : finished_) cost += plan_.cost(range);
  return std::min(cost / plan_.cost(plan_.all_units()), 1.0);
}

}  // namespace queens::count
