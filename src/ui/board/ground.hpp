#pragma once

#include "scene/scene.hpp"
#include "ui/board/camera.hpp"

namespace queens::ui {

/// The GL objects behind shaders/garden.frag. The platform makes them with each WebGL context.
struct GroundShader {
  unsigned program = 0;
  unsigned texture = 0;
  unsigned vertex_array = 0;
  int shapes = 0;
  int palette = 0;
  std::vector<std::uint8_t> uploaded;  ///< What the texture holds, to spare sending it again.

  void create();
  void destroy();
};

/// The radius of the stage's corners, which are square where it runs from edge to edge.
inline float stage_corner(const Ui& ui, Rect stage) {
  return stage.w >= ui.display.width ? 0 : 20;
}

/// Paints the squares with their rocks, marks and shading. A garden lies on `sand`, and water fills `stage`.
void paint_ground(Ui& ui, Rect stage, Rect sand, const scene::Projection& projection,
                  const scene::Scene& board);

}  // namespace queens::ui
