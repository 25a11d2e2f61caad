#pragma once

#include "scene/scene.hpp"
#include "scene/theme.hpp"

// The colours of a scene's ground, from which the shader and the flat shapes both draw it.
namespace queens::scene {

struct Ground {
  Chequer squares;
  Colour surround;      ///< What the labels stand on.
  bool island = false;  ///< There are sand and sea round the board. Otherwise nothing is drawn there.
  float rim = 1;        ///< The width of the line round the board, which is `Theme::stone_edge`.
  float lines = 0;      ///< The opacity of lines of that colour between the squares.
  float shade = 0;      ///< How much an attacked square is darkened.
};

/// `cell` is the side of a square.
Ground ground_of(const Theme& theme, const Scene& scene, double cell);

/// A square's colour with its heat, under its shading and whatever lies on it.
Colour square_colour(const Theme& theme, const Ground& ground, const Scene& scene, Square square);

}  // namespace queens::scene
