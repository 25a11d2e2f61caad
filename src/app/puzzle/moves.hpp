#pragma once

#include <optional>

#include "app/garden/edits.hpp"
#include "app/probe.hpp"

namespace queens::app {

/// As `edited`, but it takes a Sweep too, and refuses in a puzzle's words.
std::optional<game::Board> after_move(const game::Board& board, const Probe& command, EditRules rules,
                                      Context& context);

}  // namespace queens::app
