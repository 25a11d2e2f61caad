#include "scene/pieces.hpp"

#include <array>

namespace queens::scene {
namespace {

/// Draws outlined shapes in units of one square, around a piece's middle.
struct PiecePen {
  Painter& painter;
  Point origin;
  float size;

  [[nodiscard]] Point at(float x, float y) const { return origin + Point{x, y} * size; }
  /// The angles are in half turns.
  [[nodiscard]] Step arc(float x, float y, float radius, float from, float to) const {
    return {at(x, y), radius * size, from * half_turn, to * half_turn};
  }
  [[nodiscard]] Pen outline() const { return {painter.theme.contour, std::max(1.0F, size * 0.024F)}; }

  void disc(float x, float y, float radius, Colour fill) const {
    painter.circle(at(x, y), radius * size + outline().width, {outline().colour});
    painter.circle(at(x, y), radius * size, {fill});
  }
  void slab(Point from, Point to, float radius, Colour fill) const {
    const Box box{at(from.x, from.y), at(to.x, to.y)};
    painter.box(box.grown(outline().width), radius * size + outline().width, {outline().colour});
    painter.box(box, radius * size, {fill});
  }
};

void paint_face(const PiecePen& pen, Expression expression) {
  constexpr Colour ink = 0x1d1614;
  const Mood mood = expression.mood;
  const Pen line{ink, std::max(1.0F, pen.size * 0.016F)};
  const Point glance = expression.gaze * (0.022F / std::max(1.0F, expression.gaze.length()));
  for (const float side : {-1.0F, 1.0F}) {
    pen.painter.circle(pen.at(side * 0.06F + glance.x, -0.155F + glance.y * 0.5F), pen.size * 0.02F, {ink});
    if (mood != Mood::cross && mood != Mood::worried) continue;
    const float slant = mood == Mood::cross ? 0.014F : -0.014F;
    pen.painter.line(pen.at(side * 0.028F, -0.204F + slant), pen.at(side * 0.105F, -0.204F - slant), line);
  }
  if (mood >= Mood::glad) return pen.painter.path({pen.arc(0, -0.11F, 0.06F, 0, 1)}, {ink});
  if (mood == Mood::worried) return pen.painter.circle(pen.at(0, -0.075F), pen.size * 0.03F, {ink});
  pen.painter.path({mood == Mood::cross ? pen.arc(0, -0.035F, 0.055F, 1.22F, 1.78F)
                                        : pen.arc(glance.x * 0.5F, -0.13F, 0.06F, 0.18F, 0.82F)},
                   line);
}

void paint_person(const PiecePen& pen, std::size_t person, Colour shirt, Expression expression) {
  const Mood mood = expression.mood;
  static constexpr std::array<Colour, 7> hair_colours = {0x3a2a22, 0x1f1b1d, 0xb5632a, 0x1f1b1d,
                                                         0x5b3a25, 0xdba94a, 0x3a2a22};
  const bool grey = pen.painter.theme.grey_pieces;
  const Colour hair = grey ? pen.painter.theme.contour : hair_colours[person % hair_colours.size()];
  const Colour skin = grey ? pen.painter.theme.card : skin_colour(person);
  if (mood >= Mood::glad) {
    for (const float side : {-1.0F, 1.0F}) {
      const Pen edge = pen.outline();
      for (const Pen arm :
           {Pen{edge.colour, pen.size * 0.08F + 2 * edge.width}, Pen{shirt, pen.size * 0.08F}})
        pen.painter.line(pen.at(side * 0.15F, 0.13F), pen.at(side * 0.3F, -0.06F), arm);
      pen.disc(side * 0.31F, -0.08F, 0.05F, skin);
    }
  }
  pen.painter.outlined({{pen.at(-0.22F, 0.33F)},
                        pen.arc(-0.05F, 0.17F, 0.17F, 1, 1.5F),
                        pen.arc(0.05F, 0.17F, 0.17F, 1.5F, 2),
                        {pen.at(0.22F, 0.33F)}},
                       shirt, pen.outline());
  if (person % 4 == 0 && mood != Mood::crowned) pen.disc(0, -0.37F, 0.06F, hair);
  if (person % 4 == 2) {
    for (const float side : {-1.0F, 1.0F}) pen.disc(side * 0.19F, -0.2F, 0.06F, hair);
  }
  pen.disc(0, -0.18F, 0.17F, skin);
  pen.painter.path({pen.arc(0, -0.18F, 0.175F, 1.12F, 1.88F)}, {hair});
  if (mood == Mood::worried) {
    for (const float side : {-1.0F, 1.0F}) pen.disc(side * 0.165F, -0.06F, 0.05F, skin);
  }
  if (pen.size >= 24) paint_face(pen, expression);
  if (mood != Mood::crowned) return;
  pen.painter.outlined({{pen.at(-0.11F, -0.31F)},
                        {pen.at(-0.14F, -0.46F)},
                        {pen.at(-0.06F, -0.39F)},
                        {pen.at(0, -0.48F)},
                        {pen.at(0.06F, -0.39F)},
                        {pen.at(0.14F, -0.46F)},
                        {pen.at(0.11F, -0.31F)}},
                       crown_colour, pen.outline());
}

void paint_crown(const PiecePen& pen, Colour fill) {
  static constexpr std::array<Point, 9> corners = {{{-0.21F, 0.2F},
                                                    {-0.31F, -0.17F},
                                                    {-0.14F, 0.0F},
                                                    {-0.11F, -0.27F},
                                                    {0.0F, -0.03F},
                                                    {0.11F, -0.27F},
                                                    {0.14F, 0.0F},
                                                    {0.31F, -0.17F},
                                                    {0.21F, 0.2F}}};
  std::array<Step, corners.size()> steps;
  for (std::size_t i = 0; i < corners.size(); ++i) steps[i] = {pen.at(corners[i].x, corners[i].y)};
  pen.painter.outlined(steps, fill, pen.outline());
  for (std::size_t tip = 1; tip < corners.size(); tip += 2)
    pen.disc(corners[tip].x, corners[tip].y, 0.045F, fill);
  pen.slab({-0.24F, 0.2F}, {0.24F, 0.3F}, 0.04F, fill);
}

/// A queen of five points in one colour, as a book on chess prints her.
void paint_diagram_queen(const PiecePen& pen, Colour fill) {
  static constexpr std::array<Point, 8> right_half = {{{0, -0.3F},
                                                       {0.06F, 0.02F},
                                                       {0.18F, -0.26F},
                                                       {0.17F, 0.04F},
                                                       {0.34F, -0.18F},
                                                       {0.25F, 0.14F},
                                                       {0.21F, 0.22F},
                                                       {0.26F, 0.35F}}};
  std::array<Step, 2 * right_half.size() - 1> steps;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const bool right = i < right_half.size();
    const Point corner = right_half[right ? i : steps.size() - i];
    steps[i] = {pen.at(right ? corner.x : -corner.x, corner.y)};
  }
  pen.painter.outlined(steps, fill, {fill, pen.size * 0.012F});
  for (const std::size_t tip : {0, 2, 4, 11, 13})
    pen.painter.circle(steps[tip].at, pen.size * 0.055F, {fill});
  for (const float y : {0.15F, 0.25F})
    pen.painter.line(pen.at(-0.19F, y), pen.at(0.19F, y), {pen.painter.theme.casing, pen.size * 0.026F});
}

/// The colour of a shirt, a crown, or the dot that stands for either.
Colour body_colour(const Theme& theme, const Piece& piece, Pieces kind, bool dot) {
  if (theme.grey_pieces) return piece.fixed ? theme.accent_wash : theme.contour;
  if (piece.fixed && dot) return theme.contour;
  if (kind == Pieces::people) return shirt_colour(piece.person);
  return piece.fixed ? theme.accent : crown_colour;
}

}  // namespace

Colour shirt_colour(std::size_t person) {
  static constexpr std::array<Colour, 8> colours = {0xf0663f, 0x3f8fe0, 0xf5bd2e, 0xb467d6,
                                                    0x1fb5a5, 0xf27fb0, 0x6f74e8, 0xf59337};
  return colours[person % colours.size()];
}

Colour skin_colour(std::size_t person) {
  static constexpr std::array<Colour, 5> colours = {0xe9b68a, 0xb97f52, 0xf8d6b8, 0xd69c6b, 0xa56b42};
  return colours[person % colours.size()];
}

void paint_dot(Painter& painter, const Piece& piece, Pieces kind, Point at, float size) {
  PiecePen{painter, at, size}.disc(0, 0, 0.36F, body_colour(painter.theme, piece, kind, true));
}

void paint_piece(Painter& painter, const Piece& piece, Pieces kind, Point at, float size, Mood mood) {
  paint_piece(painter, piece, Look{.pieces = kind}, at, size, {mood});
}

void paint_piece(Painter& painter, const Piece& piece, const Look& look, Point at, float size,
                 Expression expression) {
  const Pieces kind = look.pieces;
  const bool diagram =
      kind == Pieces::queens && look.squares != Squares::garden && !painter.theme.grey_pieces;
  const PiecePen pen{painter, at, size};
  const Colour ink = piece.fixed ? painter.theme.accent : painter.theme.contour;
  if (size < smallest_detailed_square)
    return diagram ? painter.circle(at, size * 0.42F, {ink}) : paint_dot(painter, piece, kind, at, size);
  const Colour body = diagram ? ink : body_colour(painter.theme, piece, kind, false);

  // A fixed piece stands on a plinth, and any other casts a shadow. Greys tell the two apart without either.
  if (!painter.theme.grey_pieces) {
    if (piece.fixed) pen.slab({-0.41F, -0.41F}, {0.41F, 0.41F}, 0.12F, painter.theme.accent_wash);
    if (!piece.fixed && !diagram)
      painter.ellipse(pen.at(0, 0.34F), Point{0.3F, 0.07F} * size, {.opacity = 0.18F});
  }
  if (diagram) return paint_diagram_queen(pen, body);
  if (kind == Pieces::queens) return paint_crown(pen, body);
  paint_person(pen, piece.person, body, expression);
}

void paint_name_tag(Painter& painter, std::string_view name, Point at, float size, Box window) {
  const Lettering lettering{
      .size = std::clamp(size * 0.16F, 10.0F, 20.0F), .colour = painter.theme.ink, .from_user = true};
  const float width = std::min(size - 2, painter.text_width(name, lettering) + lettering.size);
  const float height = std::round(lettering.size * 1.364F) - 1;
  const Box tag = Box::around(at + Point{0, size * 0.47F - height / 2}, width, height);
  if (!window.contains(tag.min) || !window.contains(tag.max)) return;
  painter.box(tag, height / 2, {painter.theme.card});
  painter.box(tag.grown(-0.5F), height / 2, {painter.theme.outline, 1});
  painter.text(Box::around(tag.centre(), width - 4, height), name, lettering);
}

}  // namespace queens::scene
