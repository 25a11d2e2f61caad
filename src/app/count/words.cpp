#include "app/count/words.hpp"

#include <algorithm>
#include <cmath>

#include "count/published.hpp"

namespace queens::app {
namespace {

static_assert(count::published_counts.size() == last_table_n + 1);

/// "3 min 5 s", or "3 min".
std::string in_sixties(long long small, std::string_view large_unit, std::string_view small_unit) {
  if (small % 60 == 0) return cat(small / 60, large_unit);
  return cat(small / 60, large_unit, ' ', small % 60, small_unit);
}

int percent_counted(const UnfinishedCount& count) {
  return std::min(99, static_cast<int>(count.tally.progress() * 100));
}

/// A screen reader speaks every change, so this one changes only at each quarter of a long count.
std::string running_status(const CountRun& run) {
  const Crew& crew = run.crew();
  const std::string who = crew.on_main_thread ? " without workers, which is slower."
                                              : cat(" with ", counted(crew.workers, "worker"), '.');
  constexpr const char* quarters[] = {"", " A quarter is done.", " Half is done.",
                                      " Three quarters are done."};
  const UnfinishedCount so_far = run.so_far();
  return cat("Counting n = ", run.n(), who, quarters[so_far.seconds < 10 ? 0 : percent_counted(so_far) / 25]);
}

std::string finished_status(int n, const Counts& counts) {
  const CountRow row = count_row(n, counts);
  return cat("n = ", n, " has ", counted(row.solutions, "solution"), " in ",
             counted(row.classes, "class", "classes"), ". Computed here, in ",
             time_taken(counts.finished(n)->seconds), '.',
             row.disputed ? " That is not the published value." : "");
}

std::string idle_status(int n, const Counts& counts, const Environment& device) {
  if (!device.can.play) return "The published numbers of ways to place n queens with no attacks.";
  if (const std::optional<Error> refusal = count_refusal(n, device)) return refusal->message;
  if (counts.unfinished(n) != nullptr) {
    if (counts.left_running() != n) return cat("The count of n = ", n, " is paused.");
    return cat("n = ", n, " was left counting in another tab or visit. Resume carries it on here.");
  }
  if (counts.finished(n) != nullptr) return finished_status(n, counts);
  const double seconds = counts.forecast(n, device);
  return cat("In how many ways can ", counted(n, "queen"), " stand on ", n, "×", n,
             " squares with no attacks?",
             seconds < 3 ? "" : cat(" Counting takes roughly ", rough_time(seconds), " here."));
}

}  // namespace

std::string time_taken(double seconds) {
  if (seconds < 0.095) return cat("0.0", std::max(1LL, std::llround(seconds * 100)), " s");
  const long long tenths = std::llround(seconds * 10);
  if (tenths < 100) return cat(tenths / 10, '.', tenths % 10, " s");
  const long long whole = std::llround(seconds);
  if (whole < 60) return cat(whole, " s");
  return whole < 3600 ? in_sixties(whole, " min", " s") : in_sixties((whole + 30) / 60, " h", " min");
}

std::string rough_time(double seconds) {
  double step = 1;
  for (const double coarser : {5, 60, 600, 3600}) {
    if (seconds >= 4 * coarser) step = coarser;
  }
  const double rounded = std::max(1.0, std::round(seconds / step) * step);
  return rounded < 60 ? cat(std::llround(rounded), " s") : time_taken(rounded);
}

CountRow count_row(int n, const Counts& counts) {
  const count::PublishedCount& published = count::published_counts[n];
  CountRow row{.solutions = published.solutions, .classes = published.classes, .source = "published"};
  if (const FinishedCount* done = counts.finished(n)) {
    row = {.solutions = done->solutions,
           .classes = done->classes,
           .computed = true,
           .disputed = done->solutions != published.solutions || done->classes != published.classes,
           .source = cat("computed here, in ", time_taken(done->seconds))};
  } else if (const UnfinishedCount* begun = counts.unfinished(n)) {
    row.source += cat("; ", percent_counted(*begun), "% counted");
  }
  return row;
}

std::string count_status(int n, const Counts& counts, const Environment& device) {
  const CountRun* run = counts.run();
  if (run == nullptr) return idle_status(n, counts, device);
  if (run->n() == n) return running_status(*run);
  const bool shows_total = counts.finished(n) != nullptr && counts.unfinished(n) == nullptr;
  return cat(shows_total ? idle_status(n, counts, device) + ' ' : "", "n = ", run->n(),
             " is still being counted. Another count would pause it.");
}

std::string count_progress_words(int n, const Counts& counts) {
  const UnfinishedCount* begun = counts.unfinished(n);
  if (begun == nullptr) return {};
  const CountRun* run = counts.run();
  const std::optional<double> left = run != nullptr && run->n() == n ? run->seconds_left() : std::nullopt;
  // A count of hours would seem stuck on a whole percentage.
  const bool slow = count_cost(n) > 100;
  const int tenth = std::min(999, static_cast<int>(begun->tally.progress() * 1000)) % 10;
  return cat(percent_counted(*begun), slow ? cat('.', tenth) : "", '%',
             left ? cat(", about ", rough_time(*left), " left") : " counted");
}

std::string long_count_warning(int n, const Counts& counts, const Environment& device) {
  return cat("Counting n = ", n, " will take roughly ", rough_time(counts.forecast(n, device)),
             ". It keeps the processor busy, and drains a battery. You can pause at any time",
             device.storage && device.can.remember
                 ? ", and progress is saved as it goes."
                 : ", but progress is lost if you leave or reload this page.");
}

}  // namespace queens::app
