#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/count/run.hpp"
#include "app/probe.hpp"

namespace queens::app {

/// The visitor's counts, finished or not, of which one at most is running. Every n given to it is at most
/// count::max_page_n.
class Counts {
 public:
  /// How a run came to an end by itself.
  struct Ending {
    int n;
    std::string trouble;  ///< A sentence; empty if the count is finished.
  };

  /// Starts n or carries it on, and pauses any other.
  void start(int n, Context& context);
  void pause(Context& context);
  /// Returns what it threw away.
  std::optional<UnfinishedCount> cancel(int n, Context& context);
  void bring_back(UnfinishedCount cancelled, Context& context);
  /// 0 leaves the number to the page.
  void want_workers(int workers, Context& context);
  /// `watched` is whether the Count mode is in view.
  std::optional<Ending> observe(const Probe& command, bool watched, Context& context);

  [[nodiscard]] const CountRun* run() const { return run_ ? &*run_ : nullptr; }
  /// These two take any n of the table.
  [[nodiscard]] const FinishedCount* finished(int n) const;
  [[nodiscard]] const UnfinishedCount* unfinished(int n) const;
  /// The n that the last save shows as running: here, in another tab, or before a reload.
  [[nodiscard]] std::optional<int> left_running() const { return unfinished_.running; }
  [[nodiscard]] int wanted_workers() const { return wanted_workers_; }
  /// The seconds that a whole count should take on this device.
  [[nodiscard]] double forecast(int n, const Environment& device) const;
  [[nodiscard]] std::vector<Stored*> records() { return {&finished_, &unfinished_}; }

 private:
  [[nodiscard]] bool outbid() const { return unfinished_.claim > claim_; }
  void raise_claim(Context& context);
  void save_run(Context& context);
  void stop_run(Context& context);
  void follow_crew(Context& context);
  Ending finish(Context& context);

  FinishedCounts finished_;
  UnfinishedCounts unfinished_;
  std::optional<CountRun> run_;
  std::uint64_t claim_ = 0;
  double saved_ms_ = 0;
  int wanted_workers_ = 0;
};

}  // namespace queens::app
