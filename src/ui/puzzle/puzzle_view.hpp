#pragma once

#include "app/puzzle/puzzle.hpp"
#include "app/view.hpp"

namespace queens::ui {

inline const app::PuzzleView& puzzle_of(const app::View& view) {
  return std::get<app::PuzzleView>(view.screen);
}

}  // namespace queens::ui
