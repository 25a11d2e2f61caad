#pragma once

#include "scene/painter.hpp"
#include "scene/projection.hpp"
#include "scene/scene.hpp"

// The ground in flat shapes. The canvas has shaders/garden.frag instead, which reads the same flags and heat
// at a cost that does not grow with the board.
namespace queens::scene {

/// The squares, with their heat, shading, highlights, rocks and marks. The projection's turn is whole.
void paint_plain_ground(Painter& painter, const Scene& scene, const Projection& projection);

/// Fills a square of side `size` around `at`.
void paint_rock(Painter& painter, Point at, float size);

}  // namespace queens::scene
