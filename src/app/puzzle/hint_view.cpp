#include "app/puzzle/hint_view.hpp"

#include <algorithm>

#include "queens/text.hpp"

namespace queens::app {
namespace {

/// A line to each of `squares` from the first of `queens` that attacks it.
void trace_attacks(const std::vector<Square>& queens, const std::vector<Square>& squares, Scene& board) {
  for (const Square square : squares) {
    const auto attacker =
        std::find_if(queens.begin(), queens.end(), [square](Square queen) { return attacks(queen, square); });
    if (attacker != queens.end()) board.pattern.push_back({*attacker, square});
  }
}

}  // namespace

void show_puzzle_hint(const game::PuzzleHint& hint, Scene& board) {
  using Kind = game::PuzzleHint::Kind;
  (hint.kind == Kind::wrong_queen ? board.to_lift : board.targets) = hint.squares;
  for (const Square square : hint.support) board.flags[board.index(square)] |= is_highlighted;
  if (!hint.lane) return;

  for (int i = 0; i < board.n; ++i) {
    const Square square = hint.lane->at(i);
    std::uint8_t& flags = board.flags[board.index(square)];
    flags |= is_highlighted;
    // The reason counts the lane's free squares, so the others are crossed out even without automatic marks.
    if (hint.kind != Kind::wrong_queen && board.has(square, is_attacked)) flags |= has_mark;
  }
  if (hint.kind == Kind::place) return;

  std::vector<Square> supposed{hint.squares.front()};
  board.notes.resize(board.flags.size());
  for (const Square queen : hint.forced) {
    board.notes[board.index(queen)] = cat(supposed.size());
    supposed.push_back(queen);
  }
  trace_attacks(supposed, hint.support, board);
}

void show_automatic_marks(Scene& board) {
  for (std::uint8_t& flags : board.flags) {
    if ((flags & is_attacked) != 0 && (flags & has_queen) == 0) flags |= has_mark;
  }
}

}  // namespace queens::app
