#pragma once

#include <vector>

#include "queens/square.hpp"

namespace queens::game {

/// Steps along rows and columns, which is how the walks are called out.
int steps_between(Square from, Square to);

/// For each of `from`, the index of its square in `to`, or -1 if `to` has too few. As many are paired as can
/// be, with the fewest steps in all.
std::vector<int> nearest_partners(const std::vector<Square>& from, const std::vector<Square>& to);

}  // namespace queens::game
