#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/puzzle/level.hpp"
#include "queens/placement.hpp"

namespace queens::game {

/// Whether some queens and rocks make a proper puzzle.
struct PuzzleVerdict {
  enum class Answers : std::uint8_t { none, one, several, unknown };

  Answers answers = Answers::unknown;
  /// Unset where deductions alone do not finish the puzzle.
  std::optional<Level> level;
  /// With several answers: squares that one of them uses and another does not, where a rock would help.
  std::vector<Square> undecided;
  /// The verdict in words, for whoever sets the puzzle up.
  std::string text;
};

/// Judges any board within a bounded amount of work. Its queens may attack each other.
PuzzleVerdict judge_puzzle(const Placement& puzzle);

}  // namespace queens::game
