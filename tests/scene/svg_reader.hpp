#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "queens/placement.hpp"

namespace queens::scene {

/// The squares on which shapes start, in those <path> elements of a board's SVG that hold all of `traits`.
inline std::vector<Square> squares_drawn(const std::string& svg, int n,
                                         std::initializer_list<std::string_view> traits) {
  std::vector<Square> squares;
  for (std::size_t at = svg.find("<path"); at != std::string::npos; at = svg.find("<path", at + 1)) {
    const std::string path = svg.substr(at, svg.find("/>", at) - at);
    bool wanted = true;
    for (const std::string_view trait : traits) wanted = wanted && path.find(trait) != std::string::npos;
    for (std::size_t move = path.find('M'); wanted && move != std::string::npos;
         move = path.find('M', move + 1)) {
      std::size_t digits = 0;
      const int x = std::stoi(path.substr(move + 1), &digits);
      squares.push_back({x / 100, n - 1 - std::stoi(path.substr(move + 1 + digits)) / 100});
    }
  }
  return squares;
}

/// Reads a board back from where its pieces and rocks are drawn. Each has one shape that is filled and has
/// an outline in the contour colour.
inline Placement board_drawn(const std::string& svg, int n) {
  Placement board{.n = n,
                  .queens = squares_drawn(svg, n, {"<path fill=", " stroke=\"#22"}),
                  .rocks = squares_drawn(svg, n, {"fill=\"#8b8f96\""})};
  for (const Square rock : board.rocks) std::erase(board.queens, rock);
  return board;
}

}  // namespace queens::scene
