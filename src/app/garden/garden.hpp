#pragma once

#include "app/board_view.hpp"

// The garden's own commands, and its view.
namespace queens::app {

struct Resize {
  int n;
};
/// Leaves a game that began with a link for the visitor's own.
struct OpenOwnGame {};
struct ResumeLinkedGame {};

struct GardenView {
  BoardView board;
  int next_size = 0;  ///< The size to offer next, or 0.
  bool can_clear = false;
  bool in_linked_game = false;
  bool has_earlier_linked_game = false;
};

}  // namespace queens::app
