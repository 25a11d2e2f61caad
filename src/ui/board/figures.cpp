#include "ui/board/figures.hpp"

#include <array>
#include <numbers>

#include "formats/figure_colours.hpp"
#include "queens/random.hpp"

namespace queens::ui {
namespace {

constexpr float half_turn = std::numbers::pi_v<float>;
constexpr std::array<Colour, 7> hair_colours = {0x3a2a22, 0x1f1b1d, 0xb5632a, 0x1f1b1d,
                                                0x5b3a25, 0xdba94a, 0x3a2a22};

/// Draws in units of one square, around a figure's middle.
struct FigurePen {
  ImDrawList& draw;
  ImVec2 origin;
  float size;
  ImU32 outline;

  [[nodiscard]] ImVec2 at(float x, float y) const { return origin + ImVec2(x, y) * size; }
  [[nodiscard]] float line() const { return std::max(1.0F, size * 0.024F); }

  void disc(float x, float y, float radius, Colour fill) const {
    draw.AddCircleFilled(at(x, y), radius * size + line(), outline);
    draw.AddCircleFilled(at(x, y), radius * size, paint(fill));
  }
  void slab(ImVec2 from, ImVec2 to, float radius, Colour fill, ImDrawFlags corners = 0) const {
    const ImVec2 edge(line(), line());
    draw.AddRectFilled(at(from.x, from.y) - edge, at(to.x, to.y) + edge, outline, radius * size + line(),
                       corners);
    draw.AddRectFilled(at(from.x, from.y), at(to.x, to.y), paint(fill), radius * size, corners);
  }
};

void paint_expression(const FigurePen& pen, Mood mood) {
  const ImU32 ink = paint(0x1d1614);
  for (const float side : {-1.0F, 1.0F})
    pen.draw.AddCircleFilled(pen.at(side * 0.06F, -0.165F), pen.size * 0.019F, ink);
  if (mood == Mood::cross) {
    pen.draw.PathArcTo(pen.at(0, -0.04F), pen.size * 0.055F, half_turn * 1.22F, half_turn * 1.78F, 8);
  } else {
    const float open = mood == Mood::glad ? 0 : 0.18F;
    pen.draw.PathArcTo(pen.at(0, mood == Mood::glad ? -0.115F : -0.135F), pen.size * 0.06F, half_turn * open,
                       half_turn * (1 - open), 8);
  }
  if (mood == Mood::glad) return pen.draw.PathFillConvex(ink);
  pen.draw.PathStroke(ink, 0, std::max(1.0F, pen.size * 0.016F));
}

void paint_person(const FigurePen& pen, std::size_t person, Mood mood) {
  const Colour hair = hair_colours[person % hair_colours.size()];
  const Colour skin = formats::skin_colour(person);
  if (mood == Mood::glad) {
    for (const float side : {-1.0F, 1.0F}) pen.disc(side * 0.29F, -0.03F, 0.05F, skin);
  }
  pen.slab({-0.22F, 0.0F}, {0.22F, 0.33F}, 0.17F, formats::shirt_colour(person), ImDrawFlags_RoundCornersTop);
  if (person % 4 == 0) pen.disc(0, -0.37F, 0.06F, hair);
  if (person % 4 == 2) {
    for (const float side : {-1.0F, 1.0F}) pen.disc(side * 0.19F, -0.2F, 0.06F, hair);
  }
  pen.disc(0, -0.18F, 0.17F, skin);
  pen.draw.PathArcTo(pen.at(0, -0.18F), pen.size * 0.175F, half_turn * 1.1F, half_turn * 1.9F, 12);
  pen.draw.PathFillConvex(paint(hair));
  if (pen.size >= 24) paint_expression(pen, mood);
}

void paint_crown(const FigurePen& pen, Colour fill) {
  constexpr std::array<ImVec2, 9> corners = {{{-0.21F, 0.2F},
                                              {-0.31F, -0.17F},
                                              {-0.14F, 0.0F},
                                              {-0.11F, -0.27F},
                                              {0.0F, -0.03F},
                                              {0.11F, -0.27F},
                                              {0.14F, 0.0F},
                                              {0.31F, -0.17F},
                                              {0.21F, 0.2F}}};
  std::array<ImVec2, corners.size()> points;
  for (std::size_t i = 0; i < corners.size(); ++i) points[i] = pen.at(corners[i].x, corners[i].y);
  for (std::size_t i = 1; i < points.size(); ++i)
    pen.draw.AddLine(points[i - 1] - ImVec2(0.5F, 0.5F), points[i] - ImVec2(0.5F, 0.5F), pen.outline,
                     2 * pen.line());
  pen.draw.AddConcavePolyFilled(points.data(), points.size(), paint(fill));
  for (std::size_t tip = 1; tip < corners.size(); tip += 2)
    pen.disc(corners[tip].x, corners[tip].y, 0.045F, fill);
  pen.slab({-0.24F, 0.2F}, {0.24F, 0.3F}, 0.04F, fill);
}

}  // namespace

void paint_figure(const Ui& ui, const scene::Piece& piece, ImVec2 at, float size, Mood mood) {
  const FigurePen pen{Ui::draw(), at, size, paint(ui.theme.figure)};
  const auto person = static_cast<std::size_t>(piece.person);
  if (size < 14) {
    const Colour fill = piece.fixed          ? ui.theme.figure
                        : piece.name.empty() ? formats::crown_colour
                                             : formats::shirt_colour(person);
    return pen.disc(0, 0, 0.36F, fill);
  }
  // A fixed piece stands on a plinth.
  if (piece.fixed) pen.slab({-0.41F, -0.41F}, {0.41F, 0.41F}, 0.12F, ui.theme.accent_wash);
  if (!piece.fixed) pen.draw.AddEllipseFilled(pen.at(0, 0.34F), ImVec2(0.3F, 0.07F) * size, paint(0, 0.18F));
  if (piece.name.empty()) return paint_crown(pen, piece.fixed ? ui.theme.accent : formats::crown_colour);
  paint_person(pen, person, mood);
}

void paint_petals(Rect area, float time) {
  Random random(1);
  const auto chance = [&] { return static_cast<float>(random.below(1000)) / 1000; };
  const float reach = std::min(area.w, area.h);
  for (std::size_t petal = 0; petal < 48; ++petal) {
    const float angle = 2 * half_turn * chance();
    const float distance = reach * (0.15F + 0.5F * chance()) * time;
    const ImVec2 at = area.centre() + ImVec2(std::cos(angle), std::sin(angle)) * distance +
                      ImVec2(0, reach * 0.1F * time * time);
    const float opacity = std::min(1.0F, 6 * (1 - time));
    Ui::draw().AddEllipseFilled(at, ImVec2(0.018F, 0.009F) * reach,
                                paint(formats::shirt_colour(petal), opacity), angle + 6 * time, 12);
  }
}

}  // namespace queens::ui
