#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "queens/placement.hpp"

namespace queens::game {

/// How sentences speak of the pieces.
struct Cast {
  /// The name of whoever stands on a square. Unset for chess queens, which are known by their squares.
  std::function<std::string(Square)> name_at;
  /// The name of the next person to step on to the board.
  std::string newcomer;
};

/// What the last hint followed, so that the next one keeps to it.
struct HintMemory {
  std::vector<int> rows;  ///< The solution that the hints lead to; empty before the first hint.
};

struct Hint {
  enum class Kind : std::uint8_t { solved, place, lift, impossible, gave_up };

  Kind kind = Kind::gave_up;
  std::string text;             ///< The explanation. It never holds the word "Solved".
  std::optional<Square> place;  ///< Where the second press puts a queen.
  std::vector<Square> lift;     ///< The queens that the second press lifts.
  /// The rule's pattern: each run is drawn as one line through its squares. Empty after a search.
  std::vector<std::vector<Square>> pattern;
  HintMemory memory;
};

/// The next step towards a solution, within a bounded amount of work.
Hint next_hint(const Placement& placement, const HintMemory& memory = {}, const Cast& cast = {});

}  // namespace queens::game
