#include "count/schedule.hpp"

#include <algorithm>

namespace queens::count {

UnitRange Schedule::first_gap() const {
  UnitRange gap = tally_.plan().all_units();
  for (bool moved = true; moved;) {
    moved = false;
    gap.end = tally_.plan().unit_count();
    for (const std::vector<UnitRange>* ranges : {&tally_.finished(), &taken_}) {
      for (const UnitRange range : *ranges) {
        if (range.begin == gap.begin) {
          gap.begin = range.end;
          moved = true;
        } else if (range.begin > gap.begin) {
          gap.end = std::min(gap.end, range.begin);
        }
      }
    }
  }
  return gap;
}

std::optional<UnitRange> Schedule::take(int workers) {
  const UnitRange gap = first_gap();
  if (gap.begin == gap.end) return std::nullopt;

  const double seconds = std::clamp(seconds_left(workers) / 4, batch_seconds_ / 32, batch_seconds_);
  const double cost = seconds / slowness();
  // The longest batch within that cost, but one unit at least.
  UnitRange batch{gap.begin, gap.begin + 1};
  for (std::uint32_t too_far = gap.end + 1; batch.end + 1 < too_far;) {
    const std::uint32_t middle = (batch.end + too_far) / 2;
    (tally_.plan().cost({batch.begin, middle}) <= cost ? batch.end : too_far) = middle;
  }
  taken_.push_back(batch);
  return batch;
}

bool Schedule::finish(UnitRange batch, const Sums& sums, double seconds) {
  if (std::erase(taken_, batch) == 0) return false;
  seconds_spent_ += std::max(seconds, 0.0);
  cost_finished_ += tally_.plan().cost(batch);
  return tally_.add(batch, sums);
}

void Schedule::give_back(UnitRange batch) {
  std::erase(taken_, batch);
}

double Schedule::seconds_left(int workers) const {
  const Plan& plan = tally_.plan();
  return (1 - tally_.progress()) * plan.cost(plan.all_units()) * slowness() / std::max(workers, 1);
}

}  // namespace queens::count
