#include "app/board_view.hpp"

#include <algorithm>

#include "queens/conflicts.hpp"

namespace queens::app {

const PieceView* BoardView::piece_at(Square square) const {
  const auto found = std::find_if(pieces.begin(), pieces.end(),
                                  [&](const PieceView& piece) { return piece.square == square; });
  return found == pieces.end() ? nullptr : &*found;
}

BoardView view_of(const game::Board& board, const Preferences& preferences) {
  const Placement placement = board.placement();
  BoardView view{.n = board.size(),
                 .solved = is_solved(placement),
                 .shade_attacked = preferences.shade_attacked,
                 .high_contrast = preferences.large_view,
                 .turn = preferences.turn};
  for (const bool attacked : attacked_squares(placement)) view.flags.push_back(attacked ? is_attacked : 0);

  for (const Square square : board.occupied()) {
    const game::Cell cell = board.at(square);
    std::uint8_t& flags = view.flags[view.index(square)];
    if (cell.piece == game::Piece::rock) flags = has_rock;
    if (cell.piece == game::Piece::mark) flags |= has_mark;
    if (!cell.has_queen()) continue;
    flags |= has_queen;
    view.pieces.push_back({square, cell.person,
                           preferences.chess_queens ? "" : preferences.name_of(cell.person),
                           cell.piece == game::Piece::fixed_queen});
  }
  for (const Attack& attack : neighbouring_pairs(placement))
    view.attacks.push_back({attack.first, attack.second});
  return view;
}

std::string square_label(const BoardView& board, Square square) {
  std::string label = square_words(square);
  if (board.has(square, has_queen)) {
    const PieceView* piece = board.piece_at(square);
    label += piece == nullptr || piece->name.empty() ? ", queen" : cat(", queen ", piece->name);
  }
  if (board.has(square, has_rock)) label += ", rock";
  if (board.has(square, has_mark)) label += ", marked";
  if (board.has(square, is_attacked)) label += ", attacked";
  if (!board.notes.empty() && !board.notes[board.index(square)].empty()) {
    label += cat(", ", board.notes[board.index(square)]);
  }
  return label;
}

}  // namespace queens::app
