#include "app/garden/edits.hpp"

#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

bool can_change(const game::Board& board, Square square, const EditRules& rules, Context& context) {
  if (!on_board(square, board.size())) return false;
  const game::Piece piece = board.at(square).piece;
  const bool fixed = piece == game::Piece::fixed_queen;
  if (!fixed && (piece != game::Piece::rock || rules.marker == game::Piece::rock)) return true;
  context.tell(std::string(fixed ? rules.fixed_refusal : rules.rock_refusal));
  return false;
}

std::optional<game::Board> after_mark(const game::Board& board, Square square, const EditRules& rules,
                                      Context& context) {
  if (!can_change(board, square, rules, context) || board.at(square).has_queen()) return std::nullopt;
  std::optional<game::Board> next = swept(board, {square}, rules);
  if (!next) context.tell("A queen attacks that square, so it is marked for you.");
  return next;
}

std::optional<game::Board> after_tap(game::Board board, Square square, const EditRules& rules,
                                     Context& context) {
  if (!can_change(board, square, rules, context)) return std::nullopt;
  if (board.at(square).has_queen() || board.at(square).piece == game::Piece::rock) {
    board.set(square, {});
  } else if (rules.tap_marks) {
    return after_mark(board, square, rules, context);
  } else {
    board.place(square);
  }
  return board;
}

std::optional<game::Board> after_drag(game::Board board, const Drag& drag, EditRules rules,
                                      Context& context) {
  rules.marker = game::Piece::mark;  // A dropped queen never replaces a rock, even while setting up.
  if (!on_board(drag.from, board.size()) || !board.at(drag.from).has_queen() || drag.to == drag.from ||
      !can_change(board, drag.from, rules, context) || !can_change(board, drag.to, rules, context)) {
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

std::optional<game::Board> edited(const game::Board& board, const Probe& command, Context& context,
                                  const EditRules& rules) {
  if (const auto* tap = command.as<Tap>()) return after_tap(board, tap->square, rules, context);
  if (const auto* mark = command.as<Mark>()) return after_mark(board, mark->square, rules, context);
  if (const auto* drag = command.as<Drag>()) return after_drag(board, *drag, rules, context);
  return std::nullopt;
}

std::optional<game::Board> swept(game::Board board, const std::vector<Square>& squares,
                                 const EditRules& rules) {
  const std::vector<bool> attacked =
      rules.automatic_marks ? attacked_squares(board.placement()) : std::vector<bool>();
  std::optional<game::Piece> paint;
  for (const Square square : squares) {
    if (!on_board(square, board.size())) continue;
    const game::Piece piece = board.at(square).piece;
    if (piece != game::Piece::none && piece != rules.marker) continue;
    if (rules.automatic_marks && attacked[square.y * board.size() + square.x]) continue;
    if (!paint) paint = piece == game::Piece::none ? rules.marker : game::Piece::none;
    board.set(square, {*paint});
  }
  return paint ? std::optional(std::move(board)) : std::nullopt;
}

}  // namespace queens::app
