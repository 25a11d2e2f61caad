#pragma once

#include "scene/painter.hpp"
#include "scene/projection.hpp"
#include "scene/scene.hpp"

// The lines, rings, arrows and notes on a board. To add a sign, give Scene a field and paint it in one of
// these functions.
namespace queens::scene {

void paint_signs_under_pieces(Painter& painter, const Scene& scene, const Projection& projection);
void paint_signs_over_pieces(Painter& painter, const Scene& scene, const Projection& projection);

}  // namespace queens::scene
