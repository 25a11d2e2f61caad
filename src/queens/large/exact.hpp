#pragma once

#include <vector>

#include "queens/large/remainder.hpp"

namespace queens::large {

/// Backtracks over a remainder of at most `max_exact_free_columns`, one level for each. On success `rows`
/// holds each free column's row, as the remainder numbers them.
Verdict search_exactly(const Remainder& remainder, Effort& effort, std::vector<int>& rows);

}  // namespace queens::large
