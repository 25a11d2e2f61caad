#include "app/garden/garden.hpp"
#include "queens/placement.hpp"
#include "ui/board/board.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/screen.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

const app::GardenView& garden_of(const app::View& view) {
  return *std::any_cast<app::GardenView>(&view.screen);
}

/// The size, and beside it the one thing to do next, if there is one.
void size_row(Ui& ui, Rect row, const app::GardenView& garden) {
  const bool offer = garden.next_size > 0 || garden.in_linked_game;
  Rect size = row.cut_left(2 * row.h + 60);
  row.cut_left(gap);
  if (!offer)
    paint_line(ui, row.inset(4, 0), cat(garden.board.n, " × ", garden.board.n, " squares"),
               {.colour = ui.theme.muted});
  if (const auto n = stepper(ui, size, {"Size", garden.board.n, 1, max_board_size}, "Smaller", "Bigger"))
    ui.send(app::Resize{*n});
  if (garden.next_size > 0) {
    const std::string next = cat("Try ", garden.next_size, " × ", garden.next_size);
    if (button(ui, row, {.label = next, .look = Look::primary})) ui.send(app::Resize{garden.next_size});
  } else if (garden.in_linked_game && button(ui, row, {.label = "My own garden"})) {
    ui.send(app::OpenOwnGame{});
  }
}

}  // namespace

void garden_screen(Ui& ui, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  const float panel_height = ui.embed ? 0 : ui.control_height() + gap;
  const ScreenAreas areas = begin_screen(
      ui, view, {.panel_height = panel_height, .status_lines = view.environment.read_only ? 2 : 3});
  board(ui, areas.stage, garden.board, {.interactive = !view.environment.read_only}).send(ui);
  if (!ui.embed) {
    Panel panel(ui, areas.panel, "Garden");
    size_row(ui, panel.row(), garden);
  }
  game_toolbar(ui, areas.toolbar, view, garden.can_clear);
}

void garden_options(Ui& ui, Panel& more, const app::View& view) {
  more.heading("The board");
  app::Preferences next = view.preferences;
  next.chess_queens ^= toggle(ui, more.row(), "Chess queens", next.chess_queens);
  next.shade_attacked ^= toggle(ui, more.row(), "Shade attacked squares", next.shade_attacked);
  if (next != view.preferences) ui.send(app::SetPreferences{next});
  more.paragraph(
      "Drag someone to move them. Press and hold, or right-click, to mark a square. With a keyboard: "
      "arrows move, Enter places, M marks and H asks for a hint.",
      {.size = 14, .colour = ui.theme.muted});
  if (garden_of(view).has_earlier_linked_game &&
      button(ui, more.row(), {.label = "Go on with my last linked game"})) {
    ui.send(app::ResumeLinkedGame{});
    ui.send(app::ShowSheet{});
  }
}

void garden_sheet(Ui& /*ui*/, const app::View& /*view*/) {}

}  // namespace queens::ui
