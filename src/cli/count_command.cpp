#include <chrono>
#include <system_error>
#include <utility>

#include "cli/commands.hpp"
#include "cli/count_checkpoint.hpp"
#include "cli/count_progress.hpp"
#include "count/counter.hpp"
#include "count/threads.hpp"
#include "game/puzzle/completions.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

Result<count::Plan> plan_for(int n, const CountOptions& options) {
  if (!options.part) return count::Plan::make({n, options.unique});
  const std::vector<std::string_view> pieces = split(*options.part, '/');
  const auto part = parse_number<std::uint32_t>(trimmed(pieces.front()));
  const auto parts = parse_number<std::uint32_t>(trimmed(pieces.back()));
  if (pieces.size() != 2 || !part || !parts) {
    return Error{cat("--part takes K/M, such as 3/8, with K from 1 to M and M up to ",
                     with_commas(count::max_parts), '.')};
  }
  return count::Plan::make({n, options.unique, *part, *parts});
}

/// Finishes the tally, with a progress bar, and keeps the checkpoint up to date if there is one.
count::Tally finish_count(count::Tally start, const CountOptions& options) {
  using Clock = std::chrono::steady_clock;
  ProgressBar bar;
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

/// The images of a class can lie in different parts, so a part holds some eighths of a class too. Making its
/// share whole takes the remainder of the parts before it, which is affordable on boards up to this size.
constexpr int max_n_with_carry = 18;

std::uint64_t eighths_carried_into(const count::Task& task) {
  count::Counter counter;
  count::Sums sums;
  for (std::uint32_t part = 1; part < task.part; ++part) {
    const count::Plan plan = *count::Plan::make({task.n, true, part, task.parts});
    if (plan.unit_count() == 0) break;
    sums += counter.count(plan, plan.all_units());
  }
  return sums.eighths_of_classes() % 8;
}

std::string count_text(const count::Tally& tally) {
  const count::Task& task = tally.plan().task();
  if (!task.unique) return cat(tally.sums().solutions);
  const std::uint64_t eighths = tally.sums().eighths_of_classes();
  if (task.n <= max_n_with_carry) return cat((eighths_carried_into(task) + eighths) / 8);
  return eighths % 8 == 0 ? cat(eighths / 8) : cat(eighths / 8, '.', eighths % 8 * 125);
}

ExitStatus count_size(int n, const CountOptions& options, const Output& output) {
  const Result<count::Plan> plan = plan_for(n, options);
  if (!plan) return output.refuse(plan.error().message);
  Result<count::Tally> start = count::Tally(*plan);
  CheckpointLock lock;
  if (options.checkpoint) {
    if (const std::optional<Error> taken = lock.take(*options.checkpoint))
      return output.refuse(taken->message);
    start = load_checkpoint(*options.checkpoint, *plan);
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
  const count::Task& task = plan->task();
  if (task.unique && task.parts > 1 && n > max_n_with_carry) {
    print_note("A class can be spread over parts, so this part may print a fraction. The sum is exact.");
  }

  try {
    if (!start->complete()) start = finish_count(*start, options);
  } catch (const std::system_error& failure) {
    return output.fail(ExitStatus::gave_up,
                       cat("Gave up: the system would not start a thread: ", failure.code().message(), '.'));
  }
  const std::string text = count_text(*start);
  output.answer(text, Json::object()
                          .add("status", "counted")
                          .add("n", n)
                          .add("unique", task.unique)
                          .add("part", task.part)
                          .add("parts", task.parts)
                          .add("count", Json::Number{text}));
  return ExitStatus::yes;
}

ExitStatus count_board(const CountOptions& options, const Output& output) {
  const Result<formats::BoardText> board = load_board(options.board, max_board_size, 0);
  if (!board) return output.refuse(board.error().message);
  const Placement& placement = board->placement;
  if (placement.queens.empty() && placement.rocks.empty() && placement.rules.is_classic() &&
      !options.max_nodes) {
    return count_size(placement.n, options, output);
  }

  const CompletionCount found = game::visit_answers(
      placement, [](std::span<const int>) { return true; }, options.max_nodes.value_or(unlimited));
  if (found.end == CompletionCount::End::gave_up) {
    return output.fail(
        ExitStatus::gave_up,
        cat("Gave up after trying ", counted(found.nodes, "queen"), ", with ",
            counted(found.count, "completion"), " so far. Raise --max-nodes to count them all."),
        Json::object().add("n", placement.n).add("at_least", found.count));
  }
  output.answer(cat(found.count),
                Json::object().add("status", "counted").add("n", placement.n).add("count", found.count));
  return ExitStatus::yes;
}

}  // namespace

ExitStatus run_count(const CountOptions& options, const Output& output) {
  if (options.threads > count::max_threads) {
    return output.refuse(cat("--threads can be at most ", with_commas(count::max_threads), '.'));
  }
  return options.n ? count_size(*options.n, options, output) : count_board(options, output);
}

}  // namespace queens::cli
