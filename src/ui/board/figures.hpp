#pragma once

#include "scene/scene.hpp"
#include "ui/kit/ui.hpp"

namespace queens::ui {

enum class Mood : std::uint8_t { calm, cross, glad };

/// A person, or a chess queen if the piece has no name, filling a square of side `size` around `at`.
void paint_figure(const Ui& ui, const scene::Piece& piece, ImVec2 at, float size, Mood mood);

/// Petals that burst from the middle of `area` and fade, as `time` runs from 0 to 1.
void paint_petals(Rect area, float time);

}  // namespace queens::ui
