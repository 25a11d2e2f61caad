#include "app/count/run.hpp"

#include <algorithm>
#include <utility>

namespace queens::app {
namespace {

constexpr int tries_per_worker = 3;
/// Not every browser reports a worker that it has ended. One that is silent for this long is replaced, and
/// its replacement gets twice as long, in case the device or the download is merely slow.
constexpr int worker_patience_ms = 15'000;
/// A longer wait between answers means that the device slept, which is not time spent counting.
constexpr double longest_wait_seconds = 30;

/// The main thread must be free again within a frame. A worker's batch is short too, because a browser may
/// let a worker that has been told to end finish the batch first.
double batch_seconds(const Crew& crew) {
  return crew.on_main_thread ? 0.012 : 0.1;
}

}  // namespace

CountRun::CountRun(UnfinishedCount start, Crew crew, Context& context)
    : schedule_(std::move(start.tally), batch_seconds(crew)),
      crew_(crew),
      progress_before_(tally().progress()),
      seconds_before_(start.seconds),
      clock_ms_(context.now_ms) {
  for (int index = 0; index < crew.workers; ++index) workers_.push_back({.slot = first_count_slot + index});
  deal(context);
}

bool CountRun::observe(const Probe& command, Context& context) {
  const auto* done = command.as<JobDone>();
  const auto* failed = command.as<JobFailed>();
  Worker* worker = done ? worker_at_work_on(done->id) : failed ? worker_at_work_on(failed->id) : nullptr;
  if (worker && done) take_reply(*worker, done->reply, context);
  if (worker && failed) replace(*worker, failed->reason, context);
  if (command.as<Tick>()) replace_the_silent(context);
  deal(context);
  return worker != nullptr;
}

void CountRun::stop(Context& context) {
  for (const Worker& worker : workers_) context.jobs.stop_worker(worker.slot);
  // The one timer cannot be cancelled, only spent. Left alone, it would wake an idle page later.
  context.wake_after(0);
}

std::optional<double> CountRun::seconds_left() const {
  const double progress = tally().progress();
  if (seconds_ < 1 || progress <= progress_before_) return std::nullopt;
  return seconds_ * (1 - progress) / (progress - progress_before_);
}

std::optional<std::string> CountRun::failure() const {
  for (const Worker& worker : workers_) {
    if (worker.failures < tries_per_worker) return std::nullopt;
  }
  return last_reason_;
}

CountRun::Worker* CountRun::worker_at_work_on(int id) {
  for (Worker& worker : workers_) {
    if (!worker.jobs.empty() && worker.jobs.front().id == id) return &worker;
  }
  return nullptr;
}

void CountRun::take_reply(Worker& worker, std::string_view reply, Context& context) {
  std::vector<std::string_view> words = split(reply, ' ');
  words.resize(3);
  const auto solutions = parse_number<std::uint64_t>(words[0]);
  const auto symmetric = parse_number<std::uint64_t>(words[1]);
  const auto microseconds = parse_number<std::uint64_t>(words[2]);
  if (!solutions || !symmetric || !microseconds)
    return replace(worker, "a worker's answer made no sense", context);

  schedule_.finish(worker.jobs.front().units, {*solutions, *symmetric},
                   std::min(static_cast<double>(*microseconds) / 1e6, longest_wait_seconds));
  worker.jobs.erase(worker.jobs.begin());
  worker.failures = 0;
  worker.heard_ms = context.now_ms;
  seconds_ += std::clamp((context.now_ms - clock_ms_) / 1000, 0.0, longest_wait_seconds);
  clock_ms_ = context.now_ms;
}

void CountRun::replace(Worker& worker, std::string_view reason, Context& context) {
  // With their ids forgotten, a late answer to these batches cannot be counted beside the new one.
  for (const Job& job : std::exchange(worker.jobs, {})) schedule_.give_back(job.units);
  context.jobs.stop_worker(worker.slot);
  ++worker.failures;
  last_reason_ = reason;
}

void CountRun::replace_the_silent(Context& context) {
  if (crew_.on_main_thread) return;
  for (Worker& worker : workers_) {
    if (!worker.jobs.empty() && context.now_ms - worker.heard_ms >= (worker_patience_ms << worker.failures))
      replace(worker, "the workers do not answer", context);
  }
}

void CountRun::deal(Context& context) {
  // A second batch waits behind each worker's first, so that none idles while the page is busy.
  for (std::size_t depth = 1; depth <= (crew_.on_main_thread ? 1 : 2); ++depth) {
    for (Worker& worker : workers_) {
      if (worker.jobs.size() >= depth || worker.failures >= tries_per_worker) continue;
      const std::optional<count::UnitRange> units = schedule_.take(crew_.workers);
      if (!units) break;
      if (worker.jobs.empty()) worker.heard_ms = context.now_ms;
      formats::RecordWriter request("count");
      request.line("batch", {n(), units->begin, units->end});
      worker.jobs.push_back({context.jobs.run_by_id(worker.slot, request.text()), *units});
    }
  }
  if (!crew_.on_main_thread) context.wake_after(worker_patience_ms / 3);
}

}  // namespace queens::app
