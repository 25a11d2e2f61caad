#include "scene/ground.hpp"

#include "scene/beds.hpp"

namespace queens::scene {

Ground ground_of(const Theme& theme, const Scene& scene, double cell) {
  Ground ground{
      .squares = theme.chess, .surround = theme.page, .shade = is_dark(theme.contour) ? 0.16F : 0.34F};
  if (scene.look.squares == Squares::garden) {
    ground.squares = {theme.mown, theme.lawn};
    ground.island = theme.backdrop;
    ground.rim = 2.5F;
  }
  if (ground.island) ground.surround = theme.sand;

  // A chequer would be misread as heat, or as a border between beds.
  const bool even = scene.look.squares == Squares::plain || !scene.heat.empty() || scene.rules.has_regions();
  if (even) ground.squares = {theme.stone, theme.stone};
  // At full strength, small squares would drown the pieces.
  if (cell < 18) ground.squares.dark = mixed(ground.squares.dark, ground.squares.light, 0.45F);
  if (even) ground.lines = cell < 18 ? 0.25F : 0.45F;
  if (scene.rules.has_regions()) ground.lines = 0.25F;
  // Sunlight and photocopiers lose the tint of the squares, but keep lines.
  if (scene.high_contrast || theme.grey_pieces) ground.lines = 0.65F;
  return ground;
}

Colour square_colour(const Theme& theme, const Ground& ground, const Scene& scene, Square square) {
  const std::size_t index = scene.index(square);
  Colour colour = (square.x + square.y) % 2 == 0 ? ground.squares.dark : ground.squares.light;
  if (scene.rules.has_regions()) colour = bed_tint(scene.rules.region_at(square), theme);
  if (scene.heat.empty()) return colour;
  return mixed(colour, theme.accent, static_cast<float>(scene.heat[index]) / 255 * 0.45F);
}

}  // namespace queens::scene
