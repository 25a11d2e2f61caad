#pragma once

#include <vector>

#include "game/board.hpp"

namespace queens::game {

/// The squares that hold one kind of piece, column by column.
std::vector<Square> squares_with(const Board& board, Piece piece);

/// The puzzle that is being played on a board: its fixed queens, its rocks and its rules.
Placement clues_of(const Board& board);

}  // namespace queens::game
