#pragma once

#include <variant>

#include "game/proof.hpp"
#include "game/puzzle/deduction.hpp"
#include "queens/rule_set.hpp"

// What a puzzle's hint has found out, before any words.
namespace queens::game {
namespace fact {

/// The budget ran out.
struct TooTangled {};

/// The clues themselves cannot be completed, or the board is not of a puzzle's size.
struct NoAnswer {};

struct AllPlaced {};

/// A wrong queen, attacked by a clue or by a queen that is right. RuleSet::attack() tells how.
struct QueenAttacked {
  Square queen;
  Square attacker;
};

/// A wrong queen that attacks every free square of a group.
struct QueenEmptiesGroup {
  Square queen;
  Group group;
  Proof proof;
};

/// A queen that takes a what-if or a search to show wrong.
struct QueenLeadsNowhere {
  Square queen;
  Proof proof;  ///< It has no steps if no short one was found.
};

struct MarkHidesAnswer {
  Square mark;
};

/// No deduction applies, and a search found an answer with a queen on `square`.
struct SearchedSquare {
  Square square;
  Group group;  ///< The one with the fewest free squares, which holds it.
};

}  // namespace fact

using PuzzleHintFacts = std::variant<fact::TooTangled, fact::NoAnswer, fact::AllPlaced, fact::QueenAttacked,
                                     fact::QueenEmptiesGroup, fact::QueenLeadsNowhere, fact::MarkHidesAnswer,
                                     Deduction, fact::SearchedSquare>;

}  // namespace queens::game
