#pragma once

#include "app/puzzle/puzzle.hpp"
#include "app/view.hpp"
#include "ui/frame/app_ui.hpp"
#include "ui/kit/panel.hpp"

namespace queens::ui {

inline const app::PuzzleView& puzzle_of(const app::View& view) {
  return std::get<app::PuzzleView>(view.screen);
}

/// The choice of another puzzle: in a sheet, or in a roomy panel.
void new_puzzle_rows(AppUi& ui, Panel& panel, const app::PuzzleView& puzzle);

}  // namespace queens::ui
