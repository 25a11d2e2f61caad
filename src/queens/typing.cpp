#include "queens/typing.hpp"

#include <algorithm>
#include <array>

#include "queens/text.hpp"

namespace queens {
namespace {

/// The characters from `first` to `last` stand for those from `plain` on, or all for a space.
struct Lookalikes {
  char32_t first;
  char32_t last;
  char plain;
};

constexpr auto lookalikes = std::to_array<Lookalikes>({
    {0x00a0, 0x00a0, ' '},  // No-break space
    {0x060c, 0x060c, ','},  // Arabic comma
    {0x061b, 0x061b, ';'},  // Arabic semicolon
    {0x061c, 0x061c, ' '},  // Arabic letter mark
    {0x0660, 0x0669, '0'},  // Arabic-Indic digits
    {0x066c, 0x066c, ','},  // Arabic thousands separator
    {0x06f0, 0x06f9, '0'},  // Persian digits
    {0x2009, 0x2009, ' '},  // Thin space
    {0x200e, 0x200f, ' '},  // Direction marks
    {0x202a, 0x202f, ' '},  // Direction embeddings, and the narrow no-break space
    {0x2066, 0x2069, ' '},  // Direction isolates
    {0x3000, 0x3000, ' '},  // Ideographic space
    {0x3001, 0x3001, ','},  // Ideographic comma
    {0x3002, 0x3002, '.'},  // Ideographic full stop
    {0x3010, 0x3010, '['},  // What the bracket keys type in Chinese
    {0x3011, 0x3011, ']'},
    {0xff01, 0xff5e, '!'},  // Full-width ASCII
});

}  // namespace

std::string with_plain_signs(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const std::string_view from = text;
    const char32_t character = take_character(text);
    const auto range = std::find_if(lookalikes.begin(), lookalikes.end(), [character](Lookalikes each) {
      return character >= each.first && character <= each.last;
    });
    if (range == lookalikes.end()) {
      plain += from.substr(0, from.size() - text.size());
    } else {
      plain += range->plain == ' ' ? ' ' : static_cast<char>(range->plain + (character - range->first));
    }
  }
  return plain;
}

std::optional<std::int64_t> typed_number(std::string_view text) {
  const std::string plain = with_plain_signs(text);
  text = trimmed(plain);
  // The character after the 1 of "1,000", and of "1.0".
  const char own = with_plain_signs(with_commas(1000))[1];
  const char decimal_sign = with_plain_signs(with_decimals(10, 1))[1];
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  std::string digits;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char sign = text[i];
    const bool separator =
        (sign == ' ' || sign == ',' || sign == own) && sign != decimal_sign && !is_digit(sign);
    if (!separator || i == 0 || !is_digit(text[i - 1]) || (text.size() - i) % 4 != 0) digits += sign;
  }
  return parse_number<std::int64_t>(digits);
}

}  // namespace queens
