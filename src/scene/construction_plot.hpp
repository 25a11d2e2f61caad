#pragma once

#include <optional>

#include "game/explore/window.hpp"
#include "scene/painter.hpp"
#include "scene/scene.hpp"

// A construction too large for a Scene: the part of it that lies in a window, in a square box.
namespace queens::scene {

/// The queens of the first `drawn` columns, with a ring round the one in the `focus` column.
void paint_construction_plot(Painter& painter, Box box, const game::BuiltRecipe& built,
                             const game::Window& window, int drawn, std::optional<int> focus,
                             const Look& look);

/// The lines between a product's blocks, if they lie far enough apart to be seen. Other rules have none.
void paint_block_lines(Painter& painter, Box box, const game::BuiltRecipe& built, const game::Window& window);

}  // namespace queens::scene
