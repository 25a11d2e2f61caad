#pragma once

#include "scene/painter.hpp"
#include "scene/projection.hpp"
#include "scene/scene.hpp"

namespace queens::scene {

/// The squares that a piece attacks under the scene's rules, shown for as long as somebody attends to it.
struct Reach {
  Square from;
  float strength = 1;  ///< From 0 to 1, to fade in and out.
};

/// Shades those squares, with a line along each row, column and diagonal that counts.
void paint_reach(Painter& painter, const Scene& scene, const Projection& projection, const Reach& reach);

}  // namespace queens::scene
