#include "ui/board/board.hpp"
#include "ui/garden/parts.hpp"
#include "ui/hint/hint_buttons.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

void path_offer(AppUi& ui, Rect row, const app::PathView& path) {
  if (button(ui, "start-path", row, {.label = say("Start the guided path"), .icon = path_icon}))
    ui.send(app::OpenLesson{path.next.value_or(-1)});
}

}  // namespace

void send_turn(AppUi& ui, const app::GardenView& garden) {
  app::Preferences next = garden.look;
  next.turn = (next.turn + 1) % 4;
  ui.send(app::SetLook{next});
}

void garden_screen(AppUi& ui, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  const float text_scale = ui.display.text_scale;
  const bool walking = !garden.walks.empty();
  ScreenNeeds needs{
      .panel_height = garden_panel_height(ui, view),
      // Whoever calls out the walks needs the sentences more than a large board.
      .least_stage = walking && !ui.compact ? 0.34F : 0.56F,
      .status_lines = view.environment.can.play && (!walking || ui.display.height >= 640) ? 3 : 2,
      .offers = view.hint_offers.any()};
  if (garden.path.offered) needs.offers = needs.keeps_panel = true;
  const ScreenAreas areas =
      garden.look.large_view ? begin_large_screen(ui, view, needs) : begin_screen(ui, view, needs);
  board(ui, areas.stage, garden.board,
        {.interactive = view.environment.can.play, .to_fill = true, .demonstrate = view.first_visit})
      .send(ui);
  hint_buttons(ui, areas.offers, view.hint_offers);
  if (garden.path.offered) path_offer(ui, areas.offers, garden.path);
  if (has_garden_panel(ui, view) && areas.panel.h > 0) garden_panel(ui, areas.panel, view);
  game_toolbar(ui, areas.toolbar, view, garden.can_clear);
  if (ui.key("t")) send_turn(ui, garden);
  if (ui.key("w")) ui.send(app::ShowWalks{garden.walks.empty()});
  ui.display.text_scale = text_scale;
}

}  // namespace queens::ui
