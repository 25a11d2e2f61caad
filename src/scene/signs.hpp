#pragma once

#include <optional>

#include "scene/painter.hpp"
#include "scene/projection.hpp"
#include "scene/scene.hpp"

// The lines, rings, arrows and notes on a board. To add a sign, give Scene a field and paint it in one of
// these functions. Each sign has one meaning, which its shape tells without its colour.
namespace queens::scene {

void paint_signs_under_pieces(Painter& painter, const Scene& scene, const Projection& projection);
void paint_signs_over_pieces(Painter& painter, const Scene& scene, const Projection& projection);

/// The square that the signs are most about, which a board too large for its window should bring into view.
std::optional<Square> pointed_square(const Scene& scene);

}  // namespace queens::scene
