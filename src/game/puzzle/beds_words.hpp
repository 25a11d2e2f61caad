#pragma once

#include <string>

#include "game/puzzle/deduction.hpp"

namespace queens::game {

/// Where to look for a deduction that has `confined` groups.
std::string confinement_nudge(const Deduction& step);
/// The reason for a deduction that has `confined` groups, in the reader's language.
std::string confinement_words(const Deduction& step);

}  // namespace queens::game
