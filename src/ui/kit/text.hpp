#pragma once

#include <optional>
#include <string_view>

#include "ui/kit/ui.hpp"

namespace queens::ui {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 16;  ///< In CSS pixels, before the visitor's enlargement.
  bool bold = false;
  std::optional<Colour> colour;  ///< The theme's ink if unset.
  Align align = Align::left;
  bool fixed_size = false;  ///< For text on the board, which grows with the squares and not with the setting.
};

float line_height(const Ui& ui, const TextStyle& style = {});
float text_width(const Ui& ui, std::string_view text, const TextStyle& style = {});
float text_height(const Ui& ui, std::string_view text, float width, const TextStyle& style = {});

/// Paints one line of our own words in the middle of `rect`'s height, shrunk to fit. Declares nothing.
void paint_line(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});

// These two paint and declare. ImGui cannot shape every script, so where the text holds a character that our
// font lacks, or does not fit, they paint nothing and have the browser draw it. They are safe for users'
// text.

/// Wrapped text in the middle of `rect`'s height. `kind` may be "status".
Node& paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {},
                std::string_view kind = "text");
/// One line, shrunk a little and then cut with an ellipsis. `kind` may be "heading", "cell", "columnheader",
/// "rowheader", or "decoration" for text that screen readers should skip.
Node& label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {},
            std::string_view kind = "text");

/// Has the browser draw a node's own text in this style.
Node& browser_draws(Ui& ui, Node& node, const TextStyle& style);
std::string css_colour(Colour colour);

}  // namespace queens::ui
