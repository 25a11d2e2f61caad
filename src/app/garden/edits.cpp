#include "app/garden/edits.hpp"

namespace queens::app {
namespace {

bool can_change(const game::Board& board, Square square, Context& context) {
  if (!on_board(square, board.size())) return false;
  const game::Piece piece = board.at(square).piece;
  if (piece == game::Piece::rock) context.tell("That is a rock. Nobody can stand on it.");
  if (piece == game::Piece::fixed_queen) context.tell("That one is part of the lesson, and must stay.");
  return piece != game::Piece::rock && piece != game::Piece::fixed_queen;
}

std::optional<game::Board> after_tap(game::Board board, Square square, Context& context) {
  if (!can_change(board, square, context)) return std::nullopt;
  if (board.at(square).has_queen()) {
    board.set(square, {});
  } else {
    board.place(square);
  }
  return board;
}

std::optional<game::Board> after_mark(game::Board board, Square square, Context& context) {
  if (!can_change(board, square, context) || board.at(square).has_queen()) return std::nullopt;
  board.set(square, {board.at(square).piece == game::Piece::mark ? game::Piece::none : game::Piece::mark});
  return board;
}

std::optional<game::Board> after_drag(game::Board board, const Drag& drag, Context& context) {
  if (!on_board(drag.from, board.size()) || !board.at(drag.from).has_queen() || drag.to == drag.from ||
      !can_change(board, drag.from, context) || !can_change(board, drag.to, context)) {
    return std::nullopt;
  }
  if (board.at(drag.to).has_queen()) {
    context.tell("That square is taken.");
    return std::nullopt;
  }
  board.set(drag.to, board.at(drag.from));
  board.set(drag.from, {});
  return board;
}

}  // namespace

std::optional<game::Board> edited(const game::Board& board, const Command& command, Context& context) {
  if (const auto* tap = command.as<Tap>()) return after_tap(board, tap->square, context);
  if (const auto* mark = command.as<Mark>()) return after_mark(board, mark->square, context);
  if (const auto* drag = command.as<Drag>()) return after_drag(board, *drag, context);
  return std::nullopt;
}

}  // namespace queens::app
