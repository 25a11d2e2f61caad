#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "ui/kit/ui.hpp"

// Controls that hold a value. Typing goes through real HTML inputs, so phones show their keyboard.
namespace queens::ui {

struct Field {
  std::string label;       ///< The accessible name; draw a visible one beside it.
  std::string_view value;  ///< Not applied while the user is typing.
  std::string placeholder;
  int max_length = 100'000;
  bool multiline = false;
  bool read_only = false;  ///< Selectable text, for where copying is forbidden.
};

struct Edit {
  std::string text;
  bool finished = false;  ///< The user pressed Enter or left the field.
};

std::optional<Edit> text_field(Ui& ui, const Id& id, Rect rect, const Field& field);

struct Range {
  std::string label;
  int value = 0;
  int least = 0;
  int most = 0;
  /// Where a stepper's minus and plus lead, if not to the neighbouring numbers.
  std::optional<int> below;
  std::optional<int> above;
};

/// Minus, a number to type, and plus. A typed number is returned even if it is out of range, so that the app
/// can say why it refuses; anything else that is typed comes back as `least - 1`.
std::optional<int> stepper(Ui& ui, const Id& id, Rect rect, const Range& range, const std::string& down_label,
                           const std::string& up_label);

std::optional<int> slider(Ui& ui, const Id& id, Rect rect, const Range& range);
/// A slider between two buttons, which move it by one.
std::optional<int> scrubber(Ui& ui, const Id& id, Rect row, const Range& range, const std::string& back,
                            const std::string& forward);

/// `done` is from 0 to 1.
void progress_bar(Ui& ui, const Id& id, Rect rect, std::string_view label, float done);

}  // namespace queens::ui
