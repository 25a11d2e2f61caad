#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "app/context.hpp"
#include "app/probe.hpp"
#include "game/board.hpp"

// What a player's gestures do to a board, in the garden and in puzzles.
namespace queens::app {

/// The defaults are the garden's.
struct EditRules {
  /// What marking puts down: a mark in play, a rock while setting up a puzzle.
  game::Piece marker = game::Piece::mark;
  /// A tap on a square without a queen acts as Mark.
  bool tap_marks = false;
  /// Attacked squares show a mark already, so marking passes over them.
  bool automatic_marks = false;
  std::string_view fixed_refusal = "That one is part of the lesson, and must stay.";
  std::string_view rock_refusal = "That is a rock. Nobody can stand on it.";
};

/// The board after a Tap, a Mark or a Drag. Nothing for another command, or for one that cannot be done;
/// the context is then told why, if a player could wonder.
std::optional<game::Board> edited(const game::Board& board, const Probe& command, Context& context,
                                  const EditRules& rules = {});

/// The board with these squares marked or rubbed out, as the first that can change decides. Nothing if none
/// can.
std::optional<game::Board> swept(game::Board board, const std::vector<Square>& squares,
                                 const EditRules& rules);

}  // namespace queens::app
