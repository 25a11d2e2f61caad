#pragma once

#include <optional>

#include "app/context.hpp"
#include "game/board.hpp"

namespace queens::app {

/// The board after a Tap, a Mark or a Drag. Nothing for another command, or for one that cannot be done;
/// the context is then told why, if a player could wonder.
std::optional<game::Board> edited(const game::Board& board, const Command& command, Context& context);

}  // namespace queens::app
