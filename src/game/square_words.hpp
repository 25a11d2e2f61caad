#pragma once

#include <string>

#include "queens/rule_set.hpp"
#include "queens/square.hpp"
#include "queens/text.hpp"

namespace queens::game {

/// "column 2, row 3", as hints and accessible names spell a square.
std::string square_words(Square square);

/// "row 3", "column 2" or "bed A".
std::string group_words(Group group);

}  // namespace queens::game
