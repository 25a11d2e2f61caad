// The counter's speed and memory. No figure is printed for a wrong count.
//   count_bench textbook [N]      each kernel against the textbook recursion; N = 17 takes about a minute
//   count_bench sizes [FROM TO]   time and peak memory of whole counts
//   count_bench sample N PARTS    the same for one part of a count that is too long to run whole
//   count_bench threads [N]       more threads against one, by the wall clock; native only

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string_view>
#include <vector>

#include "bench/processor_time.hpp"
#include "count/counter.hpp"
#include "count/published.hpp"
#include "count/threads.hpp"
#include "queens/text.hpp"

namespace {

using namespace queens::count;

/// The bit-mask recursion, a row at a time.
std::uint64_t textbook_below(std::uint32_t all, std::uint32_t columns, std::uint32_t left,
                             std::uint32_t right) {
  if (columns == all) return 1;
  std::uint64_t solutions = 0;
  for (std::uint32_t free = all & ~(columns | left | right); free != 0; free &= free - 1) {
    const std::uint32_t queen = free & -free;
    solutions += textbook_below(all, columns | queen, (left | queen) << 1, (right | queen) >> 1);
  }
  return solutions;
}

/// The mirror halves the first row.
std::uint64_t textbook(int n) {
  std::uint64_t solutions = 0;
  for (int x = 0; 2 * x < n; ++x) {
    const std::uint32_t queen = 1U << x;
    solutions += (2 * x + 1 == n ? 1 : 2) * textbook_below((1U << n) - 1, queen, queen << 1, queen >> 1);
  }
  return solutions;
}

/// From nothing: the plan, the tables and the buffers are all part of the time.
Sums count_afresh(const Task& task, const Kernel& kernel = fastest_kernel()) {
  const Plan plan = *Plan::make(task);
  return Counter(kernel).count(plan, plan.all_units());
}

void require_equal(std::uint64_t counted, std::uint64_t expected) {
  if (counted == expected) return;
  std::puts(queens::cat("Wrong answer: ", counted, " instead of ", expected, '.').c_str());
  std::exit(1);
}

/// The median of some runs of `count`, each of which must return `expected`.
template <typename Count>
double median_seconds(double (*clock_ms)(), int runs, std::uint64_t expected, const Count& count) {
  std::vector<double> seconds;
  for (int run = 0; run < runs; ++run) {
    const double start = clock_ms();
    require_equal(count(), expected);
    seconds.push_back((clock_ms() - start) / 1000);
  }
  std::sort(seconds.begin(), seconds.end());
  return seconds[seconds.size() / 2];
}

/// Natively the whole process's resident memory; in wasm the heap, which never shrinks.
double peak_megabytes() {
#ifdef __EMSCRIPTEN__
  static const char* const start = static_cast<char*>(sbrk(0));
  return static_cast<double>(static_cast<char*>(sbrk(0)) - start) / 1e6;
#else
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024 / 1e6;
#endif
}

void against_textbook(int n) {
  const std::uint64_t expected = published_counts[n].solutions;
  const double baseline = median_seconds(processor_ms, 1, expected, [n] { return textbook(n); });
  std::printf("n = %d  %-10s %8.3f s\n", n, "textbook", baseline);
  for (const Kernel& kernel : available_kernels()) {
    const double seconds =
        median_seconds(processor_ms, 5, expected, [&] { return count_afresh({n}, kernel).solutions; });
    std::printf("n = %d  %-10s %8.3f s  %.0fx\n", n, std::string(kernel.name).c_str(), seconds,
                baseline / seconds);
  }
}

void whole_counts(int from, int to) {
  for (int n = from; n <= to; ++n) {
    const int runs = n <= 18 ? 3 : 1;
    const double all = median_seconds(processor_ms, runs, published_counts[n].solutions,
                                      [n] { return count_afresh({n}).solutions; });
    const double unique = median_seconds(processor_ms, runs, published_counts[n].classes, [n] {
      return count_afresh({n, true}).classes();
    });
    std::printf("n = %d  all %8.3f s  unique %8.3f s  %6.1f MB\n", n, all, unique, peak_megabytes());
  }
}

/// A part has no published count, so the portable kernel is the check.
void sampled_count(int n, std::uint32_t parts) {
  const Task task{n, false, 1, parts};
  const std::uint64_t expected = count_afresh(task, available_kernels().back()).solutions;
  const double seconds =
      median_seconds(processor_ms, 1, expected, [&] { return count_afresh(task).solutions; });
  std::printf("n = %d  part 1/%u %.3f s, so about %.0f s in all  %6.1f MB\n", n, parts, seconds,
              seconds * parts, peak_megabytes());
}

#ifndef __EMSCRIPTEN__
double wall_ms() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

void against_one_thread(int n) {
  double alone = 0;
  for (int threads = 1; threads <= std::max(usable_cores(), 2); threads *= 2) {
    const double seconds = median_seconds(wall_ms, 5, published_counts[n].solutions, [&] {
      return count_on_threads(Tally(*Plan::make({n})), threads).sums().solutions;
    });
    if (threads == 1) alone = seconds;
    std::printf("n = %d  %3d threads %8.3f s  %.2fx  %6.1f MB\n", n, threads, seconds, alone / seconds,
                peak_megabytes());
  }
}
#endif

int usage() {
  std::puts("Usage: count_bench textbook [N] | sizes [FROM TO] | sample N PARTS | threads [N]");
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view what = argc > 1 ? argv[1] : "sizes";
  const auto number = [&](int position, int otherwise, int most) {
    const int value = position < argc ? queens::parse_number<int>(argv[position]).value_or(0) : otherwise;
    if (value < 1 || value > most) std::exit(usage());
    return value;
  };

  peak_megabytes();
  for (const Kernel& kernel : available_kernels()) {
    for (int n = 0; n <= 14; ++n)
      require_equal(count_afresh({n}, kernel).solutions, published_counts[n].solutions);
  }

  if (what == "textbook") {
    against_textbook(number(2, 17, max_n));
  } else if (what == "sizes") {
    whole_counts(number(2, 15, max_n), number(3, std::max(number(2, 15, max_n), 18), max_n));
  } else if (what == "sample") {
    sampled_count(number(2, 0, max_n), number(3, 0, max_parts));
#ifndef __EMSCRIPTEN__
  } else if (what == "threads") {
    against_one_thread(number(2, 18, max_n));
#endif
  } else {
    return usage();
  }
  return 0;
}
