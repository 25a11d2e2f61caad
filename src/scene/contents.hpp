#pragma once

#include <span>

#include "scene/painter.hpp"
#include "scene/projection.hpp"
#include "scene/scene.hpp"

// Everything above the ground, in the order in which it is painted. `window` is the part of the page that
// can be seen.
namespace queens::scene {

/// How a piece in motion differs from one at rest.
struct Pose {
  Point offset;     ///< From the middle of its square.
  float hop = 0;    ///< How far above its name tag it has jumped.
  float scale = 1;  ///< At 0 it is left out.
};

/// The signs and the pieces. `poses` is empty, or has one for each piece.
void paint_contents(Painter& painter, const Scene& scene, const Projection& projection, Box window,
                    std::span<const Pose> poses = {});

/// The room that the labels take beside and below a board.
inline constexpr float label_margin = 21;

/// The numbers of the columns and rows, along the left and the bottom of what can be seen of the board.
void paint_labels(Painter& painter, const Scene& scene, const Projection& projection, Box window);

}  // namespace queens::scene
