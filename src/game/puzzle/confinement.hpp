#pragma once

#include <vector>

#include "game/puzzle/deduction.hpp"

// If the free squares of k beds lie in k rows, those beds take the rows' queens, and the rest of the rows can
// be crossed out. The same goes for columns, and for k rows or columns whose free squares lie in k beds.
namespace queens::game {

/// Every such deduction about exactly `k` groups that closes a square. None under rules without regions.
std::vector<Deduction> confinements(const OpenSquares& open, int k);

/// Makes those deductions without describing them, and tells whether there was one.
bool close_confined(OpenSquares& open, int k);

}  // namespace queens::game
