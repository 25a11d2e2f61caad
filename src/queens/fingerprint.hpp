#pragma once

#include <cstdint>
#include <string_view>

namespace queens {

/// 32-bit FNV-1a. Checkpoints and storage keys hold its values, so it must never change.
constexpr std::uint32_t fingerprint(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash;
}

}  // namespace queens
