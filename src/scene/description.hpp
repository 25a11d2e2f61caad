#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "scene/scene.hpp"

// A scene in words, for those who cannot see it.
namespace queens::scene {

/// The accessible name of a square: "column 2, row 3, queen Ana, attacked".
std::string square_label(const Scene& scene, Square square);

/// "1 person", "2 people" or "2 queens".
std::string pieces_counted(Pieces kind, std::size_t count);

/// The size, the verdict, and where everything stands, by the labels that the board shows.
std::string alt_text(const Scene& scene);
/// The same for a board of any size, which may be too large for a Scene.
std::string alt_text(int n, Pieces kind, std::span<const Piece> pieces, std::span<const Square> rocks,
                     int turn = 0, const RuleSet& rules = {});

}  // namespace queens::scene
