#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/painter.hpp"

namespace queens::scene {

/// Any UTF-8 text, fit for an element or a quoted attribute. What XML forbids outright becomes a space.
std::string xml_escaped(std::string_view text);

/// Writes an SVG without ids, styles or scripts, which is a whole file and can also stand inside any page.
/// To keep it short, shapes with the same pen share one element, unless something lies between them.
class SvgPainter final : public Painter {
 public:
  /// `page` is what the SVG shows. Lengths are written as whole units, of which a pixel has `precision`.
  SvgPainter(const Theme& colours, Box page, float precision = 2);

  using Painter::outlined;
  using Painter::path;
  void circle(Point centre, float radius, Pen pen) override;
  void ellipse(Point centre, Point radii, Pen pen) override;
  void box(Box box, float radius, Pen pen) override;
  void path(Path steps, Pen pen) override;
  void outlined(Path steps, Colour fill, Pen outline) override;
  void chequer(Box box, int n, bool top_left, Pen pen) override;
  void text(Box box, std::string_view text, const Lettering& lettering) override;
  /// A guess, since the reader's browser chooses the font.
  [[nodiscard]] float text_width(std::string_view text, const Lettering& lettering) const override;

  /// From now on this colour is written as `currentColor`. A page that holds the SVG can then give it the
  /// colour of its own text, with `color: inherit`.
  void follow_host(Colour colour) { host_colour_ = colour; }

  /// All that has been painted. Both texts are plain. Without a description, the title is the alt text.
  [[nodiscard]] std::string svg(std::string_view title, std::string_view description = {}) const;

 private:
  /// Shapes, or texts, that have the same attributes. Only solid lines may overlap each other.
  struct Element {
    int layer = 0;  ///< Higher layers cover lower ones. Within a layer, no two elements overlap.
    std::string path;
    std::string texts;
    /// Texts of one character share a <text>, which lists their places.
    std::string letters;
    std::string letter_xs;
    std::string letter_ys;
  };
  struct Style {
    std::string attributes;
    std::vector<Element> elements;
  };

  /// What lies on top so far.
  struct Tile {
    int layer = 0;
    int style = -1;
  };

  /// The lowest element with these attributes that lies above everything so far within `bounds`, and above
  /// the layer `beneath`.
  Element& element_for(const std::string& attributes, Box bounds, int beneath = 0);
  void add_path(Path steps, bool closed, const std::string& attributes, float margin);
  [[nodiscard]] std::string colour_text(Colour colour) const;
  [[nodiscard]] std::string attributes_of(Pen pen) const;
  [[nodiscard]] std::string stroke_of(Colour colour, float width) const;
  [[nodiscard]] std::string move_to(Point point) const;
  [[nodiscard]] std::string rectangle(Box box) const;
  [[nodiscard]] int units(float pixels) const;

  Box page_;
  float precision_;
  std::vector<Style> styles_;
  std::vector<Tile> tiles_;  ///< A grid over the page.
  std::optional<Colour> host_colour_;
  int layers_ = 0;
};

}  // namespace queens::scene
