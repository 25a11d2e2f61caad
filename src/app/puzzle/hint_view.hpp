#pragma once

#include "app/board_scene.hpp"
#include "game/puzzle/hint.hpp"

namespace queens::app {

/// Draws a hint's reason on the board: its lane, the squares that it rests on, and the lines between them.
void show_puzzle_hint(const game::PuzzleHint& hint, Scene& board);

/// Marks every empty square that a queen attacks. These marks are only drawn, so they go when the queen does.
void show_automatic_marks(Scene& board);

}  // namespace queens::app
