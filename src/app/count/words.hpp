#pragma once

#include <string>

#include "app/count/count.hpp"
#include "app/count/counts.hpp"

// What the Count mode says.
namespace queens::app {

/// A count that should take longer than this asks first.
inline constexpr double long_count_seconds = 60;

/// A time that was measured: "0.03 s", "0.4 s", "42 s", "3 min 5 s", "2 h 10 min".
std::string time_taken(double seconds);
/// A time that is forecast, to no more digits than it deserves: "8 s", "35 s", "4 min", "2 h 10 min".
std::string rough_time(double seconds);

CountRow count_row(int n, const Counts& counts);
std::string count_status(int n, const Counts& counts, const Environment& device);
std::string count_progress_words(int n, const Counts& counts);
std::string long_count_warning(int n, const Counts& counts, const Environment& device);

}  // namespace queens::app
