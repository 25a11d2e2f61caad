#include "formats/markup.hpp"

#include <cassert>

namespace queens::formats {

std::string markup_escaped(std::string_view text) {
  std::string out;
  for (; !text.empty(); text.remove_prefix(1)) {
    const char c = text.front();
    if (text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF")) {  // U+FFFE and U+FFFF
      out += ' ';
      text.remove_prefix(2);
    } else if (c == '&') {
      out += "&amp;";
    } else if (c == '<' || c == '>' || c == '"' || c == '\'') {
      out += cat("&#", int{c}, ';');
    } else {
      out += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
  }
  return out;
}

std::string filled(std::string_view pattern, std::initializer_list<TextPart> parts) {
  std::string out;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '$') {
      out += pattern[i];
      continue;
    }
    const auto index = static_cast<std::size_t>(pattern[++i] - '0');
    assert(index < parts.size());
    parts.begin()[index].append_to(out);
  }
  return out;
}

}  // namespace queens::formats
