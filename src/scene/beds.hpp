#pragma once

#include "scene/painter.hpp"
#include "scene/projection.hpp"
#include "scene/scene.hpp"

// Flower beds. Each is told from its neighbours in four ways, of which only the first needs colour: its tint,
// the edging around it, its plant and its letter.
namespace queens::scene {

/// The colour of a bed's ground.
Colour bed_tint(int bed, const Theme& theme);

/// The edging, the plants and the letters, over ground that is tinted already. A bed that holds two pieces is
/// outlined as a clash. Nothing if there are no beds.
void paint_beds(Painter& painter, const Scene& scene, const Projection& projection);

/// One bed's ground, plant and letter, as a key to it.
void paint_bed_swatch(Painter& painter, int bed, Box box);

}  // namespace queens::scene
