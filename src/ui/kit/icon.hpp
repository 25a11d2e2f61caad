#pragma once

#include <string_view>

#include "ui/kit/ui.hpp"

namespace queens::ui {

/// A line drawing on a 24 × 24 grid, y downwards: `M x y` starts a stroke, `L x y` continues it, `A x y r
/// from to` continues it round a centre (degrees, clockwise from the right), `Z` closes it and `F` fills it.
using Icon = std::string_view;

namespace icon {
inline constexpr Icon undo = "M 9 4 L 4 9 L 9 14 M 4 9 A 14 15 6 -90 90 L 9 21";
inline constexpr Icon redo = "M 15 4 L 20 9 L 15 14 M 20 9 A 10 15 6 270 90 L 15 21";
inline constexpr Icon hint = "M 9 17 A 12 9 7 130 410 L 15 17 Z M 10 21 L 14 21";
inline constexpr Icon clear = "M 14 4 L 21 11 L 12 20 L 7 20 L 3 15 Z M 8 10 L 15 17 M 12 20 L 21 20";
inline constexpr Icon more = "M 4 6 L 20 6 M 4 12 L 20 12 M 4 18 L 20 18";
inline constexpr Icon close = "M 6 6 L 18 18 M 18 6 L 6 18";
inline constexpr Icon plus = "M 5 12 L 19 12 M 12 5 L 12 19";
inline constexpr Icon minus = "M 5 12 L 19 12";
inline constexpr Icon check = "M 5 13 L 10 18 L 19 7";
inline constexpr Icon left = "M 15 5 L 8 12 L 15 19";
inline constexpr Icon right = "M 9 5 L 16 12 L 9 19";
inline constexpr Icon onward = "M 4 12 L 20 12 M 13 5 L 20 12 L 13 19";
inline constexpr Icon up = "M 5 15 L 12 8 L 19 15";
inline constexpr Icon down = "M 5 9 L 12 16 L 19 9";
inline constexpr Icon zoom_in = "M 17 10 A 10 10 7 0 360 M 15 15 L 21 21 M 7 10 L 13 10 M 10 7 L 10 13";
inline constexpr Icon zoom_out = "M 17 10 A 10 10 7 0 360 M 15 15 L 21 21 M 7 10 L 13 10";
inline constexpr Icon open = "M 10 5 L 4 5 L 4 20 L 19 20 L 19 14 M 14 3 L 21 3 L 21 10 M 21 3 L 11 13";
inline constexpr Icon share = "M 5 12 L 5 21 L 19 21 L 19 12 M 8 7 L 12 3 L 16 7 M 12 3 L 12 15";
inline constexpr Icon play = "M 7 4 L 20 12 L 7 20 F";
inline constexpr Icon pause = "M 8 5 L 8 19 M 16 5 L 16 19";
}  // namespace icon

void paint_icon(Icon drawing, ImVec2 centre, float size, ImU32 colour);

}  // namespace queens::ui
