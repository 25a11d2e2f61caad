#pragma once

#include <string_view>

#include "queens/solution.hpp"
#include "queens/symmetry.hpp"
#include "ui/kit/ui.hpp"

namespace queens::ui {

/// A small picture of a solution in a square `rect`, in a view turned by `turns` quarters. As `time` runs
/// from 0 to 1, the picture turns or flips through `symmetry`.
void paint_mini_board(const Ui& ui, Rect rect, const Solution& solution, int turns,
                      Symmetry symmetry = Symmetry::identity, float time = 1);

/// The `time` for a picture known by `key`. It starts again when the picture is new, or has changed.
float turning_time(Ui& ui, std::string_view key, const Solution& solution, Symmetry symmetry);

}  // namespace queens::ui
