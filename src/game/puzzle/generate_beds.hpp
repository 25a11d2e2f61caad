#pragma once

#include <optional>

#include "game/puzzle/level.hpp"
#include "queens/placement.hpp"
#include "queens/random.hpp"

namespace queens::game {

/// One bounded try at a flower-bed puzzle of a size that is offered, for generate_puzzle().
std::optional<Placement> attempt_beds(int n, Level level, Random& random);

}  // namespace queens::game
