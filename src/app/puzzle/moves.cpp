#include "app/puzzle/moves.hpp"

#include "app/puzzle/puzzle.hpp"

namespace queens::app {

std::optional<game::Board> after_move(const game::Board& board, const Probe& command, EditRules rules,
                                      Context& context) {
  if (const auto* sweep = command.as<Sweep>()) return swept(board, sweep->squares, rules);
  rules.fixed_refusal = "That queen is part of the puzzle, so she stays.";
  rules.rock_refusal = "That is a rock. No queen can stand on it, but attacks pass over it.";
  return edited(board, command, context, rules);
}

}  // namespace queens::app
