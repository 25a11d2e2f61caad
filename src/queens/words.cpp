#include "queens/words.hpp"

#include <algorithm>
#include <cassert>

namespace queens {
namespace {

std::string with_values(std::string_view text, Placeholders values, std::string_view count = {}) {
  std::string out;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    if (close == std::string_view::npos) break;
    const std::string_view name = text.substr(open + 1, close - open - 1);
    const auto* value = std::find_if(values.begin(), values.end(),
                                     [name](const Placeholder& each) { return each.name == name; });
    out += text.substr(0, open);
    if (value != values.end()) {
      value->value.append_to(out);
    } else {
      assert(name == "count" && !count.empty());
      out += count;
    }
    text.remove_prefix(close + 1);
  }
  return out += text;
}

}  // namespace

std::string say(Phrase text, Placeholders values) {
  return with_values(text.english(), values);
}

std::string say_count(Phrase one, Phrase many, std::uint64_t count, Placeholders values) {
  return with_values((count == 1 ? one : many).english(), values, with_commas(count));
}

std::string say_as(Phrase /*meaning*/, Phrase text, Placeholders values) {
  return say(text, values);
}

std::string sentences(std::initializer_list<std::string_view> parts) {
  std::string out;
  for (const std::string_view part : parts) {
    if (part.empty()) continue;
    out = out.empty() ? std::string(part)
                      // Translators: two whole sentences. Leave the space out if your script uses none.
                      : say("{sentence} {next_sentence}", {{"sentence", out}, {"next_sentence", part}});
  }
  return out;
}

}  // namespace queens
