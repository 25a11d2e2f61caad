#pragma once

#include <vector>

#include "app/share/scene.hpp"
#include "app/share/share.hpp"

namespace queens::app {

/// The tasks, answers and counters that the options ask for. `puzzles` serves Handout::puzzles, and must then
/// hold at least one.
formats::Worksheet worksheet_for(const ShareOptions& options, const Scene& scene,
                                 const std::vector<Placement>& puzzles);

}  // namespace queens::app
