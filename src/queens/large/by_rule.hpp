#pragma once

#include <optional>
#include <vector>

#include "queens/placement.hpp"

namespace queens::large {

/// The rows of a construction, perhaps turned or mirrored, that keeps the queens and avoids the rocks. What
/// is left of one after a block of columns is rubbed out has so few completions that repair does not find
/// them.
std::optional<std::vector<int>> complete_by_rule(const Placement& placement);

}  // namespace queens::large
