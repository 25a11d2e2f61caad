#pragma once

#include <variant>
#include <vector>

#include "queens/square.hpp"

// What the player can ask of whichever board is in view.
namespace queens::app {

struct Tap {
  Square square;
};
struct Mark {
  Square square;
};
struct Drag {
  Square from;
  Square to;
};
/// A drag over squares, in their order. It marks them all or rubs them all out, as one move.
struct Sweep {
  std::vector<Square> squares;
};
struct Undo {};
struct Redo {};
struct AskHint {};
struct Clear {};

using BoardCommand = std::variant<Tap, Mark, Drag, Sweep, Undo, Redo, AskHint, Clear>;

}  // namespace queens::app
