#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "app/preferences.hpp"
#include "game/board.hpp"
#include "game/square_words.hpp"

namespace queens::app {

/// What is true of a square. shaders/garden.frag reads the same bits.
enum SquareFlag : std::uint8_t {
  has_rock = 1,
  has_mark = 2,
  is_attacked = 4,
  is_highlighted = 8,  ///< A hint rests on it.
  has_queen = 16,
};

struct PieceView {
  Square square;
  int person = 0;
  std::string name;  ///< Empty for a chess queen.
  bool fixed = false;
};

struct Segment {
  Square from;
  Square to;
};

/// A straight line in board coordinates, where (0, 0) is the corner of column 0, row 0.
struct Thread {
  float x0;
  float y0;
  float x1;
  float y1;
};

/// A board, with everything that may be drawn on it. Every mode shows its boards this way.
struct BoardView {
  int n = 0;
  std::vector<std::uint8_t> flags;  ///< SquareFlags by `index`.
  std::vector<PieceView> pieces;
  std::vector<Segment> attacks;
  bool solved = false;

  bool shade_attacked = false;
  bool high_contrast = false;
  int turn = 0;  ///< Quarter turns clockwise.

  std::vector<std::vector<Square>> pattern;  ///< Each run is one dashed line.
  std::vector<Thread> threads;               ///< A rule's line, in the pieces that wrapping cuts it into.
  std::vector<Square> targets;               ///< Ringed: look here.
  std::vector<Square> to_lift;               ///< Ringed, with an arrow up.
  std::vector<Segment> arrows;               ///< Who should walk where.
  std::vector<std::uint8_t> heat;            ///< Empty, or a tint from 0 to 255 by `index`.
  std::vector<std::string> notes;            ///< Empty, or a short text by `index`, drawn and spoken.

  [[nodiscard]] std::size_t index(Square square) const {
    return static_cast<std::size_t>(square.y) * n + square.x;
  }
  [[nodiscard]] bool has(Square square, SquareFlag flag) const { return (flags[index(square)] & flag) != 0; }
  [[nodiscard]] const PieceView* piece_at(Square square) const;
};

/// The pieces, attacks and flags of a board, shown as the preferences say.
BoardView view_of(const game::Board& board, const Preferences& preferences);

using game::square_words;

/// The accessible name of a square: "column 2, row 3, queen Ana, attacked".
std::string square_label(const BoardView& board, Square square);

}  // namespace queens::app
