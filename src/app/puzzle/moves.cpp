#include "app/puzzle/moves.hpp"

#include "app/puzzle/puzzle.hpp"
#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

using game::Piece;

/// Whether the player may change what a square holds.
bool is_changeable(const game::Board& board, Square square, MoveRules rules, Context& context) {
  if (!on_board(square, board.size())) return false;
  const Piece piece = board.at(square).piece;
  if (piece == Piece::fixed_queen) {
    context.tell("That queen is part of the puzzle, so she stays.");
  } else if (piece == Piece::rock && rules.marker != Piece::rock) {
    context.tell("That is a rock. No queen can stand on it, but attacks pass over it.");
  } else {
    return true;
  }
  return false;
}

/// The first square that can change decides whether the sweep marks or rubs out.
bool sweep_marks(game::Board& board, const std::vector<Square>& squares, MoveRules rules) {
  const std::vector<bool> attacked = attacked_squares(board.placement());
  std::optional<Piece> paint;
  for (const Square square : squares) {
    if (!on_board(square, board.size())) continue;
    const Piece piece = board.at(square).piece;
    if (piece != Piece::none && piece != rules.marker) continue;
    if (rules.automatic_marks && attacked[square.y * board.size() + square.x]) continue;
    if (!paint) paint = piece == Piece::none ? rules.marker : Piece::none;
    board.set(square, {*paint});
  }
  return paint.has_value();
}

bool toggle_mark(game::Board& board, Square square, MoveRules rules, Context& context) {
  if (!is_changeable(board, square, rules, context) || board.at(square).has_queen()) return false;
  if (sweep_marks(board, {square}, rules)) return true;
  context.tell("A queen attacks that square, so it is marked for you.");
  return false;
}

bool tap_square(game::Board& board, Square square, MoveRules rules, Context& context) {
  if (!is_changeable(board, square, rules, context)) return false;
  const Piece piece = board.at(square).piece;
  if (piece == Piece::queen || piece == Piece::rock) {
    board.set(square, {});
    return true;
  }
  if (rules.tap_marks) return toggle_mark(board, square, rules, context);
  board.place(square);
  return true;
}

bool drag_queen(game::Board& board, Drag drag, Context& context) {
  if (!is_changeable(board, drag.from, {}, context) || !board.at(drag.from).has_queen()) return false;
  if (drag.to == drag.from || !is_changeable(board, drag.to, {}, context)) return false;
  if (board.at(drag.to).has_queen()) {
    context.tell("That square is taken.");
    return false;
  }
  board.set(drag.to, board.at(drag.from));
  board.set(drag.from, {});
  return true;
}

}  // namespace

std::optional<game::Board> after_move(game::Board board, const Command& command, MoveRules rules,
                                      Context& context) {
  bool moved = false;
  if (const auto* tapped = command.as<Tap>()) moved = tap_square(board, tapped->square, rules, context);
  if (const auto* marked = command.as<Mark>()) moved = toggle_mark(board, marked->square, rules, context);
  if (const auto* dragged = command.as<Drag>()) moved = drag_queen(board, *dragged, context);
  if (const auto* swept = command.as<Sweep>()) moved = sweep_marks(board, swept->squares, rules);
  return moved ? std::optional(std::move(board)) : std::nullopt;
}

}  // namespace queens::app
