#pragma once

#include "scene/scene.hpp"
#include "ui/board/camera.hpp"

// The lines, rings and numbers that are drawn on a board.
namespace queens::ui {

/// A line with a contrasting edge, so that it reads on stone and on lawn.
void paint_cased_line(const Ui& ui, ImVec2 from, ImVec2 to, Colour colour, float width);

/// What lies under the pieces: a hint's pattern, attacks, walks, rings and notes.
void paint_under_pieces(Ui& ui, const Projection& projection, const scene::Scene& board);
/// What lies over them: the badges on those to lift.
void paint_over_pieces(const Ui& ui, const Projection& projection, const scene::Scene& board);
/// The numbers of the columns and rows, along the left and bottom of what can be seen in `window`.
void paint_coordinates(Ui& ui, Rect window, const Projection& projection);

}  // namespace queens::ui
