#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/kit/ui.hpp"

// Controls that hold a value. Typing goes through real HTML inputs, so phones show their keyboard.
namespace queens::ui {

struct Field {
  std::string_view label;  ///< The accessible name; draw a visible one beside it.
  std::string_view value;  ///< Not applied while the user is typing.
  std::string_view placeholder;
  int max_length = 100'000;
  bool multiline = false;
  bool read_only = false;  ///< Selectable text, for where copying is forbidden.
};

struct Edit {
  std::string text;
  bool finished = false;  ///< The user pressed Enter or left the field.
};

std::optional<Edit> text_field(Ui& ui, Rect rect, const Field& field);

struct Range {
  std::string_view label;
  int value = 0;
  int least = 0;
  int most = 0;
};

/// Minus, a number to type, and plus. A typed number is returned even if it is out of range, so that the app
/// can say why it refuses; anything else that is typed comes back as `least - 1`.
std::optional<int> stepper(Ui& ui, Rect rect, const Range& range, std::string_view down_label,
                           std::string_view up_label);

std::optional<int> slider(Ui& ui, Rect rect, const Range& range);

/// `done` is from 0 to 1.
void progress_bar(Ui& ui, Rect rect, std::string_view label, float done);

}  // namespace queens::ui
