#include "formats/board_text_size.hpp"

#include "queens/text.hpp"

namespace queens::formats::board_text {
namespace {

/// Removes the second half of "8x8" or "8 × 8".
bool take_same_side(std::string_view& text, int side) {
  std::string_view rest = without_indent(text);
  if (!starts_with_any(rest, "xX") && !rest.starts_with("×")) return false;
  rest = without_indent(rest.substr(character_length(rest)));
  if (side < 2 || take_number(rest) != side) return false;
  text = rest;
  return true;
}

/// Removes "n = 8", and any mark after it, from the front of `text`.
std::optional<int> take_size_equation(std::string_view& text) {
  if (!starts_with_any(text, "nN")) return std::nullopt;
  std::string_view rest = after_any(text.substr(1), " ");
  if (!rest.starts_with('=')) return std::nullopt;
  rest = after_any(rest.substr(1), " ");
  const std::optional<int> n = take_number(rest);
  if (n) text = after_any(rest, ":,; ");
  return n;
}

}  // namespace

std::optional<int> take_dimensions(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> n = take_number(rest);
  if (!n || !take_same_side(rest, *n)) return std::nullopt;
  text = rest;
  return n;
}

StatedSize take_stated_size(std::string_view word, std::string_view& after) {
  using Kind = StatedSize::Kind;
  StatedSize stated;
  std::string_view rest = without_indent(after);
  if (is_digit(word[0])) {
    rest = {word.data(), word.size() + after.size()};
    const int n = take_number(rest).value_or(0);
    const std::string_view noun = rest.substr(starts_with_any(rest, " -") ? 1 : 0, 6);
    if (spells(noun, "queens")) stated = {Kind::hinted, n};
    // "10x100" is a row of a grid, and "4 x 4" may stand inside a list.
    if (take_same_side(rest, n) && !starts_with_any(without_indent(rest), "0123456789x"))
      stated = {Kind::titled, n};
  } else if (spells(word, "size") || spells(word, "board_size") ||
             (spells(word, "n") && starts_with_any(rest, ":="))) {
    const bool equation = word.size() == 1 && rest.starts_with('=');
    rest = without_indent(rest.substr(rest.starts_with("is ") ? 2 : starts_with_any(rest, ":=") ? 1 : 0));
    if (const std::optional<int> n = take_number(rest)) {
      stated = {equation ? Kind::demanded : Kind::titled, *n};
      take_same_side(rest, *n);
      if (rest.starts_with('.')) rest.remove_prefix(1);
    }
  }
  if (stated.kind != Kind::none) after = rest;
  return stated;
}

std::optional<int> take_first_size(Passage& passage) {
  const Token first = Scanner(passage).next_word();
  if (first.kind != Token::Kind::word) return std::nullopt;
  std::string_view rest = passage.text.substr(first.text.data() - passage.text.data());
  const std::optional<int> n = take_size_equation(rest);
  if (n) passage = {rest, first.line};
  return n;
}

std::optional<int> take_last_size(Passage& passage) {
  const std::size_t equals = passage.text.rfind('=');
  if (equals == std::string_view::npos) return std::nullopt;
  const std::size_t name = passage.text.substr(0, equals).find_last_not_of(' ');
  if (name == std::string_view::npos || (name > 0 && is_letter(passage.text[name - 1]))) return std::nullopt;
  std::string_view rest = passage.text.substr(name);
  const std::optional<int> n = take_size_equation(rest);
  if (!n || !trimmed(rest).empty()) return std::nullopt;
  passage.text = passage.text.substr(0, name);
  return n;
}

}  // namespace queens::formats::board_text
