#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "queens/words.hpp"
#include "ui/kit/icon.hpp"

namespace queens::ui {

inline constexpr float corner_radius = 12;
/// The least room that a button keeps beside its label, on both sides together.
inline constexpr float label_padding = 12;

enum class Emphasis : std::uint8_t { plain, primary, quiet };
enum class Face : std::uint8_t { beside, stacked, icon_only };

struct Button {
  std::string label;  ///< Our own words; also the accessible name.
  Icon icon;
  Emphasis emphasis = Emphasis::plain;
  Face face = Face::beside;
  bool enabled = true;
  std::optional<bool> pressed;  ///< Set for a button that shows a state.
  bool repeats = false;         ///< It is pressed again and again, so it must stay under the finger.
  std::string_view language;    ///< The label's tag, if it is not in the page's language.
};

/// True in the pass in which it is pressed.
bool button(Ui& ui, const Id& id, Rect rect, const Button& button);
/// Looks like a button, and opens an address in a new tab.
void link_button(Ui& ui, const Id& id, Rect rect, const Button& button, const std::string& address);
/// A switch with its label. True in the pass in which it is flipped.
bool toggle(Ui& ui, const Id& id, Rect rect, std::string_view label, bool on);
/// What a switch needs to show its label at full size.
float toggle_width(const Ui& ui, std::string_view label);

}  // namespace queens::ui
