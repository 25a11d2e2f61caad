#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "count/tally.hpp"

namespace queens::count {

/// Deals a tally's unfinished units out in batches, to threads or to Web Workers. It learns their speed
/// from the batches that come back, and reads no clock itself.
class Schedule {
 public:
  /// Batches are sized to take about `batch_seconds`.
  explicit Schedule(Tally tally, double batch_seconds = 0.1)
      : tally_(std::move(tally)), batch_seconds_(batch_seconds) {}

  /// The next batch, or nothing if every unit is finished or taken. Batches shrink towards the end, so that
  /// that many workers finish together.
  std::optional<UnitRange> take(int workers);
  /// Records a batch that took one worker `seconds`. Refuses one that is not out, such as a late answer to a
  /// batch that was given back.
  bool finish(UnitRange batch, const Sums& sums, double seconds);
  /// Returns the batch of a worker that died or was stopped, to be taken again.
  void give_back(UnitRange batch);

  [[nodiscard]] const Tally& tally() const { return tally_; }
  [[nodiscard]] double seconds_left(int workers) const;

 private:
  [[nodiscard]] UnitRange first_gap() const;
  /// Real seconds for each forecast second.
  [[nodiscard]] double slowness() const { return seconds_spent_ / cost_finished_; }

  Tally tally_;
  double batch_seconds_;
  std::vector<UnitRange> taken_;
  // These start as if a little work had been done slowly, which keeps the first batches short on a phone.
  double seconds_spent_ = 0.02;
  double cost_finished_ = 0.005;
};

}  // namespace queens::count
