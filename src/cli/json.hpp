#pragma once

#include <concepts>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "queens/square.hpp"

namespace queens::cli {

/// Builds one JSON object on one line: Json().text("status", "found").number("n", 8).
class Json {
 public:
  Json& text(std::string_view key, std::string_view value);
  Json& flag(std::string_view key, bool value) { return raw(key, value ? "true" : "false"); }
  template <std::integral T>
  Json& number(std::string_view key, T value) {
    return raw(key, std::to_string(value));
  }
  Json& numbers(std::string_view key, std::span<const int> values);
  /// As [x, y].
  Json& square(std::string_view key, Square value);
  Json& squares(std::string_view key, std::span<const Square> values);
  Json& objects(std::string_view key, std::span<const Json> values);
  /// `value` is JSON already.
  Json& raw(std::string_view key, std::string_view value);

  [[nodiscard]] std::string str() const { return open() + '}'; }
  /// Without the closing brace, for a caller that streams one more member.
  [[nodiscard]] std::string open() const { return '{' + members_; }

 private:
  std::string members_;
};

}  // namespace queens::cli
