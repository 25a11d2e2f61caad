#pragma once

#include <string_view>

#include "ui/kit/ui.hpp"

// Lines that our font cannot show. The browser shapes and measures them, and draws each into a texture.
namespace queens::ui {

/// In ems.
float browser_text_width(std::string_view line, bool bold);

/// Adds a line to the draw list, unmirrored. `box` is as wide as the line, and as high as a line of our font.
void paint_browser_text(const Ui& ui, Rect box, std::string_view line, float em, bool bold, Colour colour);

/// Binds the texture that a draw command names, and returns true, if it is that of such a line.
bool bind_browser_text(ImTextureID texture);
/// Forgets the textures of a context that is lost.
void drop_browser_text_textures();

/// Whether a test has set `queensProofread`, to get an element for each line that is painted.
bool is_proofread();

}  // namespace queens::ui
