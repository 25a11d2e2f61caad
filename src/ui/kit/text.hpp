#pragma once

#include <optional>
#include <string_view>

#include "ui/kit/ui.hpp"

// Text in any script, ours or a user's. ImGui paints what our font covers, and the browser the rest.
namespace queens::ui {

/// In a mirrored layout `left` is the right, where its lines start. `right` stays, as columns of numbers
/// need.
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

/// The size that paint_line would give the text, and the room that it would take.
struct TextFit {
  float size;
  float width;
  float height;
};
TextFit text_fit(const Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});

/// Paints a few words in the middle of `rect`'s height, and declares nothing. If they are too wide they
/// shrink a little, then wrap if their size is not fixed, and then shrink as far as they must.
void paint_line(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});
/// The same, but what would be too small to read is cut with an ellipsis.
void paint_cut_line(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {});

/// Paints and declares wrapped text in the middle of `rect`'s height. If it does not fit even at a smaller
/// size, its element shows it and scrolls. `kind` may be "status".
Node& paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {},
                std::string_view kind = "text");
/// Paints as paint_cut_line does, and declares. `kind` may be "heading", "cell", "columnheader", "rowheader",
/// or "decoration" for text that screen readers should skip.
Node& label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style = {},
            std::string_view kind = "text");

/// Has a node's element show its own text in this style.
Node& browser_draws(Ui& ui, Node& node, const TextStyle& style);
std::string css_colour(Colour colour);

}  // namespace queens::ui
