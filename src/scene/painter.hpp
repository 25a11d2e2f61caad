#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "scene/geometry.hpp"
#include "scene/theme.hpp"

namespace queens::scene {

struct Pen {
  Colour colour = 0;
  float width = 0;  ///< Of the line along a shape's edge. At 0 the shape is filled instead.
  float opacity = 1;
};

/// One step of a path: a corner, or if it has a radius, a clockwise arc of up to half a turn around `at`.
/// Straight lines join the steps.
struct Step {
  Point at;
  float radius = 0;
  float from = 0;
  float to = 0;
};
using Path = std::span<const Step>;

enum class Align : std::uint8_t { left, centre, right };

struct Lettering {
  float size = 16;
  Colour colour = 0;
  bool bold = true;
  Align align = Align::centre;
  bool from_user = false;  ///< The text may be in any script, and run in either direction.
};

/// Something to draw on: the canvas, or an SVG. Later shapes cover earlier ones. Lengths are in CSS pixels,
/// and colours come from `theme`, by their role.
class Painter {
 public:
  explicit Painter(const Theme& colours) : theme(colours) {}
  virtual ~Painter() = default;
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  const Theme theme;

  virtual void circle(Point centre, float radius, Pen pen) = 0;
  virtual void ellipse(Point centre, Point radii, Pen pen) = 0;
  /// `radius` rounds the corners.
  virtual void box(Box box, float radius, Pen pen) = 0;
  /// A line stays open, and a filled path is closed. It must not cross itself.
  virtual void path(Path steps, Pen pen) = 0;
  /// A filled path with a line around it, which lies wholly outside it.
  virtual void outlined(Path steps, Colour fill, Pen outline) = 0;
  /// Fills every other square of an n × n grid, with or without the one at the top left.
  virtual void chequer(Box box, int n, bool top_left, Pen pen) = 0;
  /// One line in the middle of the box's height, shrunk if it is too wide.
  virtual void text(Box box, std::string_view text, const Lettering& lettering) = 0;
  [[nodiscard]] virtual float text_width(std::string_view text, const Lettering& lettering) const = 0;

  void path(std::initializer_list<Step> steps, Pen pen) { path(Path(steps.begin(), steps.size()), pen); }
  void outlined(std::initializer_list<Step> steps, Colour fill, Pen outline) {
    outlined(Path(steps.begin(), steps.size()), fill, outline);
  }
  void line(Point from, Point to, Pen pen) { path({Step{from}, Step{to}}, pen); }
};

}  // namespace queens::scene
