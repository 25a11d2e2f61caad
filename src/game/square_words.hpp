#pragma once

#include <string>

#include "queens/square.hpp"
#include "queens/text.hpp"

namespace queens::game {

/// "column 2, row 3", as hints and accessible names spell a square.
inline std::string square_words(Square square) {
  return cat("column ", square.x, ", row ", square.y);
}

}  // namespace queens::game
