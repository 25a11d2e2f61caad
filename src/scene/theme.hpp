#pragma once

#include <cstdint>

namespace queens::scene {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// Every colour that carries meaning. tests/scene/theme_test.cpp holds their contrasts to WCAG AA.
struct Theme {
  Colour page;
  Colour card;     ///< Buttons and sheets.
  Colour outline;  ///< The edge of a control.
  Colour rule;     ///< A faint divider, which means nothing.
  Colour ink;
  Colour muted;
  Colour accent;
  Colour on_accent;
  Colour accent_wash;  ///< Behind something that is selected.
  Colour danger;

  Colour water;
  Colour sand;
  Colour lawn;
  Colour stone;
  Colour stone_edge;
  Colour rock;
  Colour contour;  ///< The outline of pieces, rocks and marks.
  Colour casing;   ///< Drawn under a line, so that it stands out on any ground.

  /// For print: a given piece is `accent_wash` and any other is `contour`, whoever it is.
  bool grey_pieces = false;
};

inline constexpr Theme light_theme{.page = 0xe3f1f2,
                                   .card = 0xffffff,
                                   .outline = 0x6b858b,
                                   .rule = 0xc9dcde,
                                   .ink = 0x17323a,
                                   .muted = 0x47626a,
                                   .accent = 0x5738bd,
                                   .on_accent = 0xffffff,
                                   .accent_wash = 0xe9e3fb,
                                   .danger = 0xad0f2c,
                                   .water = 0x9fd6e0,
                                   .sand = 0xf3e4bb,
                                   .lawn = 0x9bcf7f,
                                   .stone = 0xf7f3e8,
                                   .stone_edge = 0x55704a,
                                   .rock = 0x8b8f96,
                                   .contour = 0x22303a,
                                   .casing = 0xffffff};

inline constexpr Theme dark_theme{.page = 0x0e2229,
                                  .card = 0x1a353e,
                                  .outline = 0x6f919a,
                                  .rule = 0x2a4852,
                                  .ink = 0xeaf4f4,
                                  .muted = 0xa9c2c7,
                                  .accent = 0xc3b4ff,
                                  .on_accent = 0x1d1246,
                                  .accent_wash = 0x35346a,
                                  .danger = 0xffa3ad,
                                  .water = 0x123c4d,
                                  .sand = 0x4d4938,
                                  .lawn = 0x24492f,
                                  .stone = 0x4a565e,
                                  .stone_edge = 0x94b09c,
                                  .rock = 0x252a31,
                                  .contour = 0xf1f5f2,
                                  .casing = 0x0e2229};

/// Greys on white, which leave room for a pencil and survive a photocopier.
inline constexpr Theme paper_theme{.page = 0xffffff,
                                   .card = 0xffffff,
                                   .outline = 0x555555,
                                   .rule = 0xcccccc,
                                   .ink = 0x000000,
                                   .muted = 0x555555,
                                   .accent = 0x555555,
                                   .on_accent = 0xffffff,
                                   .accent_wash = 0xcccccc,
                                   .danger = 0xad0f2c,
                                   .water = 0xffffff,
                                   .sand = 0xffffff,
                                   .lawn = 0xf0f0f0,
                                   .stone = 0xffffff,
                                   .stone_edge = 0x000000,
                                   .rock = 0x8b8f96,
                                   .contour = 0x222222,
                                   .casing = 0xffffff,
                                   .grey_pieces = true};

/// Middle tones, for text and lines that stand on a ground of unknown colour, from white to black.
inline constexpr Theme any_host_theme{.outline = 0x8c8c8c,
                                      .ink = 0x767676,
                                      .muted = 0x757575,
                                      .accent = 0x7b61e0,
                                      .on_accent = 0xffffff,
                                      .danger = 0xdb3448};

/// The colour that lies `part` of the way, from 0 to 1, between two others.
constexpr Colour mixed(Colour from, Colour to, float part) {
  Colour colour = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    const auto start = static_cast<float>(from >> shift & 255);
    colour |= static_cast<Colour>(start + (static_cast<float>(to >> shift & 255) - start) * part) << shift;
  }
  return colour;
}

}  // namespace queens::scene
