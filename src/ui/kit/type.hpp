#pragma once

#include <string_view>
#include <vector>

#include "ui/kit/text.hpp"

// Measures, breaks and draws lines at a given size. text.cpp chooses the size that fits.
namespace queens::ui {

/// ImGui sizes a font by its line, and CSS by its em. Nunito's line is this many ems.
inline constexpr float line_per_em = 1.364F;

/// A weight and a size of our font, or of what the browser puts in its place.
struct Type {
  const Ui& ui;
  bool bold;
  float line;  ///< The height of a line, in whole CSS pixels.

  [[nodiscard]] float em() const { return line / line_per_em; }
  [[nodiscard]] float width_of(std::string_view text) const;
  /// A word that is wider than `width` is broken if `splits_words`, and otherwise gets a line of its own.
  [[nodiscard]] std::vector<std::string_view> lines_of(std::string_view text, float width,
                                                       bool splits_words = true) const;
  /// Draws `text`, a line of `whole`, from the top left of `box` on the canvas, which is as wide as it.
  void draw(Rect box, std::string_view text, std::string_view whole, Colour colour) const;
};

}  // namespace queens::ui
