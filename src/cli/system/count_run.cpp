#include "cli/count_run.hpp"

#include <chrono>
#include <system_error>
#include <utility>

#include "cli/progress_line.hpp"
#include "cli/system/checkpoint.hpp"
#include "count/threads.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

/// Finishes the tally, with a progress bar, and keeps the checkpoint up to date if there is one.
count::Tally finish_count(count::Tally start, const CountOptions& options) {
  using Clock = std::chrono::steady_clock;
  ProgressLine bar;
  Clock::time_point next_save = Clock::now();
  bool warned = false;
  const auto save = [&](const count::Tally& tally) {
    if (!options.checkpoint) return;
    // A full disk is no reason to throw the work away, and it may have room again later.
    const std::optional<Error> failure = save_checkpoint(*options.checkpoint, tally);
    if (failure && !std::exchange(warned, true)) {
      bar.erase();
      print_note(failure->message + " The count goes on.");
    }
    next_save = Clock::now() + std::chrono::seconds(1);
  };
  const auto watch = [&](const count::Tally& tally, double seconds_left) {
    if (Clock::now() >= next_save) save(tally);
    bar.draw(tally.progress(), seconds_left);
    return true;
  };
  count::Tally tally =
      count::count_on_threads(std::move(start), options.threads.value_or(count::usable_cores()), watch);
  save(tally);
  return tally;
}

}  // namespace

std::variant<count::Tally, ExitStatus> run_plan(const count::Plan& plan, const CountOptions& options,
                                                const Output& output) {
  Result<count::Tally> start = count::Tally(plan);
  CheckpointLock lock;
  if (options.checkpoint) {
    if (const std::optional<Error> taken = lock.take(*options.checkpoint))
      return output.refuse(taken->message);
    start = load_checkpoint(*options.checkpoint, plan);
    if (!start) return output.refuse(start.error().message);
    if (!start->finished().empty()) {
      print_note(cat("Going on from ", *options.checkpoint, ", which is ",
                     static_cast<int>(100 * start->progress()), "% done."));
    }
    // A checkpoint that cannot be written should be known now, not after hours of counting.
    const std::optional<Error> failure =
        start->complete() ? std::nullopt : save_checkpoint(*options.checkpoint, *start);
    if (failure) return output.refuse(failure->message);
  }
  try {
    if (!start->complete()) start = finish_count(*start, options);
  } catch (const std::system_error& failure) {
    return output.fail(ExitStatus::gave_up,
                       cat("Gave up: the system would not start a thread: ", failure.code().message(), '.'));
  }
  return *start;
}

}  // namespace queens::cli
