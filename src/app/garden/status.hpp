#pragma once

#include <string>

#include "app/preferences.hpp"
#include "game/game.hpp"

namespace queens::app {

/// What to say of a position and the move that led to it: the task, a clash, the progress, or "Solved".
std::string garden_status(const game::Game& game, const Preferences& preferences);

}  // namespace queens::app
