#pragma once

#include <array>
#include <vector>

#include "game/explore/trace.hpp"

namespace queens::app {

/// The speeds on offer, in steps a second. A link may ask for any between the first and the last.
inline constexpr std::array search_speeds{1, 3, 10, 30, 100, 1'000, 10'000};

struct SearchView {
  const game::Trace* trace = nullptr;
  int step = 0;
  int first_step = 0;
  int last_step = 0;
  int speed = 0;
  int next_solution_step = 0;  ///< Or the last step, if no solution lies ahead.
  game::TraceStep now;

  // The other method, which tries one permutation for each queen that backtracking places.
  int permutations = 0;
  int permutations_tried = 0;
  int permutation_solutions = 0;
  std::vector<int> permutation;
};

}  // namespace queens::app
