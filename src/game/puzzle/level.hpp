#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace queens::game {

inline constexpr int min_puzzle_size = 4;
inline constexpr int max_puzzle_size = 16;

constexpr bool is_puzzle_size(int n) {
  return n >= min_puzzle_size && n <= max_puzzle_size;
}

/// A puzzle's level is the hardest deduction that it cannot be solved without.
enum class Level : std::uint8_t {
  easy,    ///< The only square left in a row or column.
  medium,  ///< A square that would wipe out a whole row or column.
  hard,    ///< A short what-if.
};

inline constexpr std::array all_levels{Level::easy, Level::medium, Level::hard};

/// "easy", "medium" or "hard".
std::string_view level_name(Level level);
std::optional<Level> parse_level(std::string_view name);

/// Whether there are puzzles of this size and level.
bool offers(int n, Level level);

/// The level nearest to `wanted` that a puzzle size offers; the easier of two that are as near.
Level nearest_level(int n, Level wanted);

/// The sentence for a size and level that offers() denies.
std::string why_not_offered(int n, Level level);

}  // namespace queens::game
