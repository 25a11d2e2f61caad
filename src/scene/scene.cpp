#include "scene/scene.hpp"

#include <algorithm>

#include "queens/conflicts.hpp"

namespace queens::scene {

const Piece* Scene::piece_at(Square square) const {
  const auto found =
      std::find_if(pieces.begin(), pieces.end(), [&](const Piece& piece) { return piece.square == square; });
  return found == pieces.end() ? nullptr : &*found;
}

Scene scene_of(const game::Board& board) {
  const Placement placement = board.placement();
  Scene scene{.n = board.size(), .solved = is_solved(placement)};
  for (const bool attacked : attacked_squares(placement)) scene.flags.push_back(attacked ? is_attacked : 0);

  for (const Square square : board.occupied()) {
    const game::Cell cell = board.at(square);
    std::uint8_t& flags = scene.flags[scene.index(square)];
    if (cell.piece == game::Piece::rock) flags = has_rock;
    if (cell.piece == game::Piece::mark) flags |= has_mark;
    if (!cell.has_queen()) continue;
    flags |= has_queen;
    scene.pieces.push_back({square, cell.person, {}, cell.piece == game::Piece::fixed_queen});
  }
  for (const Attack& attack : neighbouring_pairs(placement))
    scene.attacks.push_back({attack.first, attack.second});
  return scene;
}

}  // namespace queens::scene
