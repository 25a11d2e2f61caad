#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// The words and punctuation of board text, shared by the readers of its three forms.
namespace queens::formats::board_text {

/// A part of the input, with the number of the line on which it starts.
struct Passage {
  std::string_view text;
  int line = 1;
};

struct Token {
  enum class Kind : std::uint8_t { word, separator, slash, open, close, line_end, end };

  Kind kind = Kind::end;
  std::string_view text;
  int line = 0;
};

/// Skips spaces of all kinds, quotation marks and byte-order marks. Commas and semicolons separate cells;
/// tabs do so only in a passage that has neither, and are spaces otherwise.
class Scanner {
 public:
  explicit Scanner(Passage passage);

  Token next();

  /// Skips to the next word, or to the end.
  Token next_word();

  [[nodiscard]] Passage rest() const { return rest_; }
  [[nodiscard]] bool tabs_separate() const { return tabs_separate_; }

 private:
  Passage rest_;
  bool tabs_separate_;
};

/// Whether the first character of `text`, which is not empty, can be part of a word.
bool starts_word(std::string_view text);

/// The length of the upright ruled line that starts `text`, or 0.
std::size_t bar_length(std::string_view text);

/// Removes the first line from `passage`, and returns it without its line end.
Passage take_line(Passage& passage);

void skip_empty_lines(Passage& passage);

/// `text` from its first byte that is not one of `bytes`.
std::string_view after_any(std::string_view text, std::string_view bytes);

inline std::string_view without_indent(std::string_view text) {
  return after_any(text, " \t\"'");
}

inline bool starts_with_any(std::string_view text, std::string_view bytes) {
  return !text.empty() && bytes.find(text[0]) != std::string_view::npos;
}

/// Removes one grid symbol from the front of `word`, and returns the cells that it stands for, as
/// 'Q', '.' or '#', or as 'x' or 'o' where the rest of the grid must decide. A ruled line stands for none.
std::optional<std::string_view> take_symbol(std::string_view& word);

/// Removes leading decimal digits from `word`, and returns their value, or INT_MAX if that is less.
std::optional<int> take_number(std::string_view& word);

/// The number that starts `text`, or -1.
inline int number_at(std::string_view text) {
  return take_number(text).value_or(-1);
}

/// Whether `word` is `lower_case` in any letter case.
bool spells(std::string_view word, std::string_view lower_case);

/// The first character of `word`, fit to stand in a message whatever its bytes are.
std::string quoted_character(std::string_view word);

constexpr bool is_digit(char letter) {
  return letter >= '0' && letter <= '9';
}

constexpr char lowered(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool is_letter(char letter) {
  return lowered(letter) >= 'a' && lowered(letter) <= 'z';
}

}  // namespace queens::formats::board_text
