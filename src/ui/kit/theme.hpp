#pragma once

#include "scene/theme.hpp"

// Widgets share their colours with the scene, which also needs them where there is no window.
namespace queens::ui {

using scene::Colour;
using scene::dark_theme;
using scene::light_theme;
using scene::Theme;

}  // namespace queens::ui
