#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// A person looks the same on the screen and in a saved picture. Colours are 0xRRGGBB.
namespace queens::formats {

inline constexpr std::uint32_t crown_colour = 0xf5bd2e;

inline std::uint32_t shirt_colour(std::size_t person) {
  static constexpr std::array<std::uint32_t, 8> colours = {0xf0663f, 0x3f8fe0, 0xf5bd2e, 0xb467d6,
                                                           0x1fb5a5, 0xf27fb0, 0x6f74e8, 0xf59337};
  return colours[person % colours.size()];
}

inline std::uint32_t skin_colour(std::size_t person) {
  static constexpr std::array<std::uint32_t, 5> colours = {0xe9b68a, 0xb97f52, 0xf8d6b8, 0xd69c6b, 0xa56b42};
  return colours[person % colours.size()];
}

}  // namespace queens::formats
