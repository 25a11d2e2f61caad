#include "game/puzzle/level.hpp"

#include "queens/words.hpp"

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

std::string level_words(Level level) {
  if (level == Level::easy) return say_as("puzzle level", "easy");
  return level == Level::medium ? say_as("puzzle level", "medium") : say_as("puzzle level", "hard");
}

std::string puzzle_sizes_words(int largest) {
  return say("Puzzles go from {least} × {least} to {most} × {most}.",
             {{"least", min_puzzle_size}, {"most", largest}});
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
  if (!is_puzzle_size(n)) return puzzle_sizes_words();
  // By the missing level. A test holds what each says of the other levels to offers().
  constexpr std::array gaps{phrase("{n} × {n} has no easy puzzles, only hard ones."),
                            phrase("{n} × {n} has no medium puzzles, only hard ones."),
                            phrase("{n} × {n} has no hard puzzles, only easy and medium ones.")};
  return sentences(
      {say(gaps[static_cast<std::size_t>(level)], {{"n", n}}), say("Every level exists from 7 × 7 up.")});
}

}  // namespace queens::game
