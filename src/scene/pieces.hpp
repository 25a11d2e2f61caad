#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "scene/painter.hpp"
#include "scene/scene.hpp"

// People and chess queens.
namespace queens::scene {

enum class Mood : std::uint8_t { calm, cross, worried, glad, crowned };

struct Expression {
  Mood mood = Mood::calm;
  Point gaze{};  ///< The way that the eyes turn, of any length.
};

inline constexpr Colour crown_colour = 0xf5bd2e;
Colour shirt_colour(std::size_t person);
Colour skin_colour(std::size_t person);

/// On a smaller square, a piece is only a dot.
inline constexpr float smallest_detailed_square = 14;

/// More pieces than this are a crowd, which is drawn in dots. In full, 4,096 would not fit the page's memory.
inline constexpr std::size_t most_detailed_pieces = 256;

void paint_dot(Painter& painter, const Piece& piece, Pieces kind, Point at, float size);

/// Fills a square of side `size` around `at`.
void paint_piece(Painter& painter, const Piece& piece, Pieces kind, Point at, float size,
                 Mood mood = Mood::calm);
/// The same in a look. Off the lawn a queen is drawn as in a chess diagram.
void paint_piece(Painter& painter, const Piece& piece, const Look& look, Point at, float size,
                 Expression expression = {});

/// A name at the feet of the piece at `at`. It is left out unless all of it lies in `window`.
void paint_name_tag(Painter& painter, std::string_view name, Point at, float size, Box window);

}  // namespace queens::scene
