#pragma once

#include <optional>

#include "app/context.hpp"
#include "game/board.hpp"

namespace queens::app {

struct MoveRules {
  /// What Mark and Sweep put down: a mark in play, a rock while setting up.
  game::Piece marker = game::Piece::mark;
  /// A tap on a square without a queen acts as Mark.
  bool tap_marks = false;
  /// Attacked squares show a mark already, so Mark and Sweep pass over them.
  bool automatic_marks = false;
};

/// The board after a Tap, Mark, Drag or Sweep; nothing for any other command, or for a move that is refused.
/// Says why it was refused, if a player could wonder.
std::optional<game::Board> after_move(game::Board board, const Command& command, MoveRules rules,
                                      Context& context);

}  // namespace queens::app
