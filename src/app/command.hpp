#pragma once

#include <variant>

#include "app/board_command.hpp"
#include "app/count/count.hpp"
#include "app/explore/explore.hpp"
#include "app/garden/garden.hpp"
#include "app/page_command.hpp"
#include "app/progress_command.hpp"
#include "app/puzzle/puzzle.hpp"
#include "app/share/share.hpp"

namespace queens::app {

/// Anything that the player can ask for. A mode's own command is ignored unless that mode is in view.
using Command = std::variant<PageCommand, BoardCommand, ProgressCommand, ShareCommand, GardenCommand,
                             PuzzleCommand, ExploreCommand, CountCommand>;

}  // namespace queens::app
