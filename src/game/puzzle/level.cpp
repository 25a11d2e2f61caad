#include "game/puzzle/level.hpp"

#include <vector>

#include "queens/text.hpp"

namespace queens::game {

std::string_view level_name(Level level) {
  constexpr std::array<std::string_view, 3> names{"easy", "medium", "hard"};
  return names[static_cast<std::size_t>(level)];
}

std::optional<Level> parse_level(std::string_view name) {
  for (const Level level : all_levels) {
    if (level_name(level) == name) return level;
  }
  return std::nullopt;
}

// The small boards have so few solutions that a clue or two settles them, whatever it then takes to find the
// answer. The tests confirm each gap by grading every puzzle of that size that has no needless clue.
bool offers(int n, Level level) {
  if (!is_puzzle_size(n)) return false;
  if (n == 4) return level != Level::hard;
  if (n == 6) return level == Level::hard;
  return true;
}

Level nearest_level(int n, Level wanted) {
  if (offers(n, wanted)) return wanted;
  if (offers(n, Level::medium)) return Level::medium;
  return offers(n, Level::easy) ? Level::easy : Level::hard;
}

std::string why_not_offered(int n, Level level) {
  if (!is_puzzle_size(n)) {
    return cat("Puzzles go from ", min_puzzle_size, " × ", min_puzzle_size, " to ", max_puzzle_size, " × ",
               max_puzzle_size, ".");
  }
  std::vector<std::string> others;
  for (const Level other : all_levels) {
    if (offers(n, other)) others.emplace_back(level_name(other));
  }
  return cat(n, " × ", n, " has no ", level_name(level), " puzzles, only ", listed(others),
             " ones. Every level exists from 7 × 7 up.");
}

}  // namespace queens::game
