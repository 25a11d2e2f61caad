#pragma once

#include "scene/scene.hpp"
#include "ui/frame/app_ui.hpp"

namespace queens::ui {

/// The height that `bed_rule_picture` wants.
inline constexpr float bed_rule_height = 64;

/// Two little gardens that show how the rule among beds differs from a chess queen's.
void bed_rule_picture(AppUi& ui, Rect row, const scene::Look& look);

/// Chooses which of n beds is painted.
void bed_picker(AppUi& ui, Rect row, int bed, int n);

}  // namespace queens::ui
