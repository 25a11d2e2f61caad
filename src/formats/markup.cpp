#include "formats/markup.hpp"

#include <cassert>
#include <span>
#include <vector>

namespace queens::formats {
namespace {

std::string with_slots_filled(std::string_view pattern, std::span<const TextPart> parts) {
  std::string out;
  for (std::size_t i = 0; i < pattern.size(); ++i) {
    if (pattern[i] != '$') {
      out += pattern[i];
      continue;
    }
    const auto index = static_cast<std::size_t>(pattern[++i] - '0');
    assert(index < parts.size());
    parts[index].append_to(out);
  }
  return out;
}

}  // namespace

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
  return with_slots_filled(pattern, parts);
}

std::string filled_with_text(std::string_view pattern, std::initializer_list<std::string_view> texts) {
  std::vector<std::string> escaped;
  for (const std::string_view text : texts) escaped.push_back(markup_escaped(text));
  return with_slots_filled(pattern, std::vector<TextPart>(escaped.begin(), escaped.end()));
}

}  // namespace queens::formats
