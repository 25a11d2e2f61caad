#pragma once

#include <cstddef>
#include <string>

#include "queens/text.hpp"

namespace queens::ui {

/// Names a widget for the program. Unlike its label, it is the same in every language and state, so the
/// widget keeps the keyboard's focus when its label changes. Only a literal can start one.
class Id {
 public:
  template <std::size_t Size>
  Id(const char (&name)[Size]) : text_(name) {}
  /// One of several alike, or a part of a widget: Id("lesson", 3).
  Id(const Id& whole, const TextPart& part) : text_(cat(whole.text_, '.', part)) {}

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

}  // namespace queens::ui
