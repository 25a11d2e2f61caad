#include "game/puzzle/clues.hpp"

#include <algorithm>

namespace queens::game {

std::vector<Square> squares_with(const Board& board, Piece piece) {
  std::vector<Square> squares = board.occupied();
  std::erase_if(squares, [&](Square square) { return board.at(square).piece != piece; });
  return squares;
}

Placement clues_of(const Board& board) {
  return {board.size(), squares_with(board, Piece::fixed_queen), squares_with(board, Piece::rock),
          board.rules()};
}

}  // namespace queens::game
