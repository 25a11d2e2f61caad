#pragma once

#include <string>

#include "scene/scene.hpp"

// A scene in words, for those who cannot see it.
namespace queens::scene {

/// The accessible name of a square: "column 2, row 3, queen Ana, attacked".
std::string square_label(const Scene& scene, Square square);

}  // namespace queens::scene
