#pragma once

#include <functional>

#include "count/kernel.hpp"
#include "count/tally.hpp"

namespace queens::count {

inline constexpr int max_threads = 1024;

/// The cores that this process may run on, which under Slurm or taskset are not all of the machine's.
int usable_cores();

/// Is shown the work so far a few times a second, on the calling thread. Returns whether to go on.
using Watcher = std::function<bool(const Tally& tally, double seconds_left)>;

/// Counts the tally's unfinished units on threads that share their tables. The result is complete unless the
/// watcher stopped the count. What a thread throws is thrown here. Native builds only: the page uses Web
/// Workers.
Tally count_on_threads(Tally tally, int threads, const Watcher& watcher = {},
                       const Kernel& kernel = fastest_kernel());

}  // namespace queens::count
