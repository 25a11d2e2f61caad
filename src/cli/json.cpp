#include "cli/json.hpp"

#include "formats/escape.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

/// A message may quote an argument, which can hold any bytes.
std::string as_valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const std::size_t length = character_length(text);
    valid += length > 0 ? text.substr(0, length) : "\ufffd";
    text.remove_prefix(length > 0 ? length : 1);
  }
  return valid;
}

std::string json_square(Square square) {
  return cat('[', square.x, ", ", square.y, ']');
}

template <typename T, typename Write>
std::string json_array(std::span<const T> values, Write write) {
  std::string array = "[";
  for (const T& value : values) {
    if (array.size() > 1) array += ", ";
    array += write(value);
  }
  return array + ']';
}

}  // namespace

Json& Json::text(std::string_view key, std::string_view value) {
  return raw(key, formats::json_quoted(as_valid_utf8(value)));
}

Json& Json::numbers(std::string_view key, std::span<const int> values) {
  return raw(key, json_array(values, [](int value) { return std::to_string(value); }));
}

Json& Json::square(std::string_view key, Square value) {
  return raw(key, json_square(value));
}

Json& Json::squares(std::string_view key, std::span<const Square> values) {
  return raw(key, json_array(values, json_square));
}

Json& Json::objects(std::string_view key, std::span<const Json> values) {
  return raw(key, json_array(values, [](const Json& value) { return value.str(); }));
}

Json& Json::raw(std::string_view key, std::string_view value) {
  members_ += cat(members_.empty() ? "\"" : ", \"", key, "\": ", value);
  return *this;
}

}  // namespace queens::cli
