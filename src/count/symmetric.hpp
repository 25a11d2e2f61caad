#pragma once

#include <cstdint>

namespace queens::count {

/// Sums::symmetric over the solutions whose first row has its queen in `column` (0 for the empty board).
std::uint64_t count_symmetric(int n, int column);

}  // namespace queens::count
