#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "app/count/crew.hpp"
#include "app/count/records.hpp"
#include "app/probe.hpp"
#include "count/schedule.hpp"

namespace queens::app {

/// A count while it runs: keeps each worker supplied with batches, and replaces one that dies or falls
/// silent.
class CountRun {
 public:
  /// Sends the first batches.
  CountRun(UnfinishedCount start, Crew crew, Context& context);

  /// Returns whether the command was about one of this run's batches.
  bool observe(const Probe& command, Context& context);
  /// Ends the workers without waiting for them, which frees their memory. The run is of no more use.
  void stop(Context& context);

  [[nodiscard]] int n() const { return tally().plan().task().n; }
  [[nodiscard]] const Crew& crew() const { return crew_; }
  [[nodiscard]] const count::Tally& tally() const { return schedule_.tally(); }
  [[nodiscard]] UnfinishedCount so_far() const { return {tally(), seconds_before_ + seconds_}; }
  /// Unknown for the first second.
  [[nodiscard]] std::optional<double> seconds_left() const;
  /// Why the last worker failed, once all of them have been given up.
  [[nodiscard]] std::optional<std::string> failure() const;

 private:
  struct Job {
    int id;
    count::UnitRange units;
  };
  struct Worker {
    int slot = 0;
    std::vector<Job> jobs;  ///< In the order in which they will be answered.
    double heard_ms = 0;
    int failures = 0;  ///< Since its last answer.
  };

  Worker* worker_at_work_on(int id);
  void take_reply(Worker& worker, std::string_view reply, Context& context);
  void replace(Worker& worker, std::string_view reason, Context& context);
  void replace_the_silent(Context& context);
  void deal(Context& context);

  count::Schedule schedule_;
  Crew crew_;
  std::vector<Worker> workers_;
  std::string last_reason_;
  double progress_before_;
  double seconds_before_;
  double seconds_ = 0;
  double clock_ms_;
};

}  // namespace queens::app
