#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "game/explore/trace.hpp"
#include "queens/words.hpp"

// What the methods of search are called, and their pseudocode.
namespace queens::game {

/// Repair can circle for ever, so it starts afresh after this many moves, and gives up after this many
/// starts.
inline constexpr int repair_moves = 30;
inline constexpr int repair_starts = 20;

inline constexpr int first_repair_seed = 1;
inline constexpr int max_repair_seed = 999'999;

struct CodeLine {
  Phrase text;
  int indent;
  TraceStep::Kind lit_by;

  [[nodiscard]] std::string words() const;
};

struct MethodFacts {
  std::string_view key;  ///< In a link, and after --method.
  Phrase short_name;
  Phrase name;
  std::array<CodeLine, 5> code;
};

inline constexpr int method_count = 4;
const MethodFacts& facts_of(Method method);
std::optional<Method> method_named(std::string_view key);
inline constexpr Phrase unknown_method =
    // Translators: leave the four names as they are.
    phrase("The method must be backtracking, forward, fewest or repair.");

}  // namespace queens::game
