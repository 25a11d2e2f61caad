#pragma once

#include "app/view.hpp"
#include "ui/kit/panel.hpp"

// What each mode adds to the page: its screen, its rows in the More sheet, and its own sheets.
namespace queens::ui {

void garden_screen(Ui& ui, const app::View& view);
void garden_options(Ui& ui, Panel& more, const app::View& view);
/// Draws the sheet that `view.sheet` names, if it is one of this mode's.
void garden_sheet(Ui& ui, const app::View& view);

void puzzle_screen(Ui& ui, const app::View& view);
void puzzle_options(Ui& ui, Panel& more, const app::View& view);
void puzzle_sheet(Ui& ui, const app::View& view);

void explore_screen(Ui& ui, const app::View& view);
void explore_options(Ui& ui, Panel& more, const app::View& view);
void explore_sheet(Ui& ui, const app::View& view);

void count_screen(Ui& ui, const app::View& view);
void count_options(Ui& ui, Panel& more, const app::View& view);
void count_sheet(Ui& ui, const app::View& view);

/// Sharing serves every mode.
void share_options(Ui& ui, Panel& more, const app::View& view);
void share_sheet(Ui& ui, const app::View& view);

}  // namespace queens::ui
