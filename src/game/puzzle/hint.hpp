#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/board.hpp"
#include "game/hint.hpp"
#include "game/puzzle/hint_facts.hpp"
#include "game/puzzle/open_squares.hpp"

namespace queens::game {

struct PuzzleHint {
  enum class Kind : std::uint8_t {
    solved,
    wrong_queen,  ///< Lift the queen on `squares`.
    wrong_mark,   ///< Rub out the mark on `squares`.
    place,        ///< A deduction puts a queen on `squares`.
    mark,         ///< A deduction rules `squares` out.
    search,       ///< No deduction applies, as may happen in a home-made puzzle: a queen goes on `squares`.
    impossible,
    gave_up,
  };

  Kind kind = Kind::gave_up;
  std::string text;  ///< The reason. It never holds the word "Solved".
  std::vector<Square> squares;
  /// The same as `group`, unless that is a region.
  std::optional<Lane> lane;
  /// The squares that the reason rests on: the attackers, rocks and marks that fill the group, or the group's
  /// free squares that would be lost.
  std::vector<Square> support;
  /// The queens that a what-if forces, in order.
  std::vector<Square> forced;
  /// The row, column or region that the reason is about.
  std::optional<Group> group{};
  PuzzleHintFacts facts{};
  /// The reason, look by look. That of a mark starts with a trial queen on it, and beds that lie in lines
  /// need none.
  Proof proof{};
};

/// Where to look, without the answer. Empty for a hint that has no move.
std::string puzzle_hint_nudge(const PuzzleHintFacts& facts);
/// The reason, in the reader's language.
std::string puzzle_hint_words(const PuzzleHintFacts& facts, const Cast& cast = {});

/// The next step under the board's rules: a wrong queen, else a wrong mark, else the easiest deduction.
PuzzleHint puzzle_hint(const Board& board);

/// The board after the hint's move.
Board follow(const PuzzleHint& hint, Board board);

}  // namespace queens::game
