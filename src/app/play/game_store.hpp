#pragma once

#include "app/context.hpp"
#include "game/game.hpp"

namespace queens::app {

/// A saved record that holds games, of which one is in play. Every change to a history goes through here.
class GameStore : public Stored {
 public:
  [[nodiscard]] virtual const game::Game& game() const = 0;
  [[nodiscard]] const game::Board& board() const { return game().board(); }

  /// These save, and return false if nothing changed.
  bool play(const game::Board& next, Context& context) { return saved_if(in_play().play(next), context); }
  bool undo(Context& context) { return saved_if(in_play().undo(), context); }
  bool redo(Context& context) { return saved_if(in_play().redo(), context); }

 private:
  virtual game::Game& in_play() = 0;

  bool saved_if(bool changed, Context& context) const {
    if (changed) context.changed(*this);
    return changed;
  }
};

}  // namespace queens::app
