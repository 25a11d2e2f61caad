#include "formats/board_text_scanner.hpp"

#include <algorithm>
#include <array>
#include <climits>

#include "queens/text.hpp"
#include "queens/words.hpp"

namespace queens::formats::board_text {
namespace {

enum class ByteRole : std::uint8_t { word, separator, slash, open, close, line_end, space, tab, lead };

constexpr std::array<ByteRole, 256> byte_roles = [] {
  std::array<ByteRole, 256> roles{};
  const auto assign = [&roles](std::string_view bytes, ByteRole role) {
    for (const char byte : bytes) roles[static_cast<unsigned char>(byte)] = role;
  };
  assign(",;", ByteRole::separator);
  assign("/", ByteRole::slash);
  assign("[({", ByteRole::open);
  assign("])}", ByteRole::close);
  assign("\r\n", ByteRole::line_end);
  assign(" \f\v\"'`\x1a", ByteRole::space);  // DOS ends a file with 1A.
  assign("\t", ByteRole::tab);
  assign("\xc2\xe2\xe3\xef", ByteRole::lead);  // The first bytes of `wide_spaces`.
  return roles;
}();

/// What editors and chat programs slip in: spaces, curly quotes, direction marks and emoji selectors.
constexpr std::array<std::string_view, 16> wide_spaces{
    "\u00a0", "\u2002", "\u2003", "\u2009", "\u200b", "\u200e", "\u200f", "\u2018",
    "\u2019", "\u201c", "\u201d", "\u202f", "\u3000", "\ufe0e", "\ufe0f", "\ufeff"};

ByteRole role_of(char byte) {
  return byte_roles[static_cast<unsigned char>(byte)];
}

std::size_t wide_space_length(std::string_view text) {
  for (const std::string_view space : wide_spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return 0;
}

std::size_t word_length(std::string_view text) {
  std::size_t length = 0;
  for (; length < text.size(); ++length) {
    const ByteRole role = role_of(text[length]);
    if (role != ByteRole::word && (role != ByteRole::lead || wide_space_length(text.substr(length)) > 0))
      break;
  }
  return length;
}

std::size_t line_end_length(std::string_view text) {
  return text.starts_with("\r\n") ? 2 : 1;
}

}  // namespace

Scanner::Scanner(Passage passage)
    : rest_(passage),
      tabs_separate_(passage.text.find(',') == std::string_view::npos &&
                     passage.text.find(';') == std::string_view::npos) {}

Token Scanner::next() {
  using Kind = Token::Kind;
  std::string_view& text = rest_.text;
  const auto take = [&](Kind kind, std::size_t length) {
    const Token token{kind, {text.data(), length}, rest_.line};
    text.remove_prefix(length);
    if (kind == Kind::line_end) ++rest_.line;
    return token;
  };
  while (!text.empty()) {
    std::size_t space = 1;
    switch (role_of(text[0])) {
      case ByteRole::word:
        return take(Kind::word, word_length(text));
      case ByteRole::separator:
        return take(Kind::separator, 1);
      case ByteRole::slash:
        return take(Kind::slash, 1);
      case ByteRole::open:
        return take(Kind::open, 1);
      case ByteRole::close:
        return take(Kind::close, 1);
      case ByteRole::line_end:
        return take(Kind::line_end, line_end_length(text));
      case ByteRole::space:
        break;
      case ByteRole::tab:
        if (tabs_separate_) return take(Kind::separator, 1);
        break;
      case ByteRole::lead:
        space = wide_space_length(text);
        if (space == 0) return take(Kind::word, word_length(text));
        break;
    }
    text.remove_prefix(space);
  }
  return take(Kind::end, 0);
}

Token Scanner::next_word() {
  Token token = next();
  while (token.kind != Token::Kind::word && token.kind != Token::Kind::end) token = next();
  return token;
}

bool starts_word(std::string_view text) {
  const ByteRole role = role_of(text[0]);
  return role == ByteRole::word || (role == ByteRole::lead && wide_space_length(text) == 0);
}

std::size_t bar_length(std::string_view text) {
  if (text[0] != '\xe2') return text[0] == '|' ? 1 : 0;
  return text.starts_with("│") || text.starts_with("┃") || text.starts_with("║") ? 3 : 0;
}

Passage take_line(Passage& passage) {
  std::string_view& text = passage.text;
  std::size_t length = 0;
  while (length < text.size() && role_of(text[length]) != ByteRole::line_end) ++length;
  const Passage line{text.substr(0, length), passage.line++};
  text.remove_prefix(length);
  if (!text.empty()) text.remove_prefix(line_end_length(text));
  return line;
}

std::string_view after_any(std::string_view text, std::string_view bytes) {
  return text.substr(std::min(text.find_first_not_of(bytes), text.size()));
}

void skip_empty_lines(Passage& passage) {
  while (!passage.text.empty() && role_of(passage.text[0]) == ByteRole::line_end) take_line(passage);
}

std::optional<std::string_view> take_symbol(std::string_view& word) {
  struct Spellings {
    std::string_view cells;
    std::array<std::string_view, 7> texts;
  };
  // Phones and word processors turn "..." into an ellipsis, and "--" into a long dash.
  static constexpr std::array<Spellings, 10> symbols{{
      {".", {".", "0", "_", "-", "·", "–", "−"}},
      {"#", {"#"}},
      {"Q", {"Q", "1", "q", "♛", "♕", "👑", "👸"}},
      {"x", {"X", "x", "*", "@"}},
      {"o", {"O", "o"}},
      {".", {"⬛", "⬜", "□", "■", "◻", "◼", "▢"}},
      {".", {"🟩", "🟫", "░", "▒", "•", "☐"}},
      {"..", {"—"}},
      {"...", {"…"}},
      {"", {"|", "│", "┃", "║"}},
  }};
  for (const Spellings& symbol : symbols) {
    for (const std::string_view text : symbol.texts) {
      if (text.empty()) break;
      if (!word.starts_with(text)) continue;
      word.remove_prefix(text.size());
      return symbol.cells;
    }
  }
  return std::nullopt;
}

std::optional<int> take_number(std::string_view& word) {
  std::int64_t number = 0;
  std::size_t length = 0;
  for (; length < word.size() && is_digit(word[length]); ++length) {
    number = std::min<std::int64_t>(number * 10 + (word[length] - '0'), INT_MAX);
  }
  word.remove_prefix(length);
  return length > 0 ? std::optional(static_cast<int>(number)) : std::nullopt;
}

bool spells(std::string_view word, std::string_view lower_case) {
  return std::equal(word.begin(), word.end(), lower_case.begin(), lower_case.end(),
                    [](char letter, char lower) { return lowered(letter) == lower; });
}

std::string quoted_character(std::string_view word) {
  const std::string_view character = word.substr(0, character_length(word));
  const bool control =
      character < "!" || character == "\x7f" || (character >= "\xc2\x80" && character < "\u00a0");
  // Translators: stands for {character} in "{character} cannot be part of a list".
  if (control) return say("a character that cannot be shown");
  // Translators: one character, in your language's quotation marks.
  return say("\"{character}\"", {{"character", character}});
}

}  // namespace queens::formats::board_text
