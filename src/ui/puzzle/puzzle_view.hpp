#pragma once

#include "app/puzzle/puzzle.hpp"
#include "app/view.hpp"

namespace queens::ui {

inline constexpr const char* new_puzzle_sheet = "new-puzzle";

inline const app::PuzzleView& puzzle_of(const app::View& view) {
  return *std::any_cast<app::PuzzleView>(&view.screen);
}

}  // namespace queens::ui
