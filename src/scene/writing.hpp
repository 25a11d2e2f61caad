#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

// What both painters must know about writing systems: where a line may end, and which way it runs.
namespace queens::scene {

/// Chinese, Japanese, Korean and emoji, which are about an em wide and need no space to end a line.
bool is_wide_character(char32_t character);
/// Accents, vowel signs, joiners and marks of direction, which take no room of their own.
bool is_attached_character(char32_t character);

/// How finely a line may be broken. A finer grain is for text that does not fit at a coarser one.
enum class Grain : std::uint8_t {
  phrase,     ///< After spaces and between wide characters, but not within "4 × 4" or an isolate.
  word,       ///< There too, and after a hyphen.
  character,  ///< Anywhere but before an attached character.
};

/// The bytes up to the first place where a line may end, with the spaces there. No line starts with "。" or
/// ends with "「".
std::size_t unbroken_length(std::string_view text, Grain grain);

/// Whether text runs from the right. Text that mixes both directions follows the page. Numbers and formulas
/// alone never do.
bool runs_from_right(std::string_view text, bool page_runs_from_right);

/// One line of text that runs from the right, with marks that say so to a painter that starts from the left.
/// Formulas and lists such as "3 − 1 = 2" and "0, 2, 4" are marked to keep their order.
std::string marked_from_right(std::string_view line);
/// A line of `whole`, so marked if that runs from the right in the language in force.
std::string marked_line(std::string_view line, std::string_view whole);

}  // namespace queens::scene
