#include "ui/board/board.hpp"
#include "ui/garden/parts.hpp"
#include "ui/hint/hint_buttons.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

constexpr Icon path_icon = "M 6 21 L 6 4 L 19 8 L 6 13";

void activity_options(AppUi& ui, Panel& more, const app::GardenView& garden) {
  Rect row = more.row();
  if (button(ui, "path", row.column(0, 2), {.label = say("Guided path"), .icon = path_icon}))
    ui.send(app::ShowSheet{app::SheetId::path});
  if (button(ui, "album", row.column(1, 2), {.label = say("Album"), .icon = album_icon})) {
    ui.send(app::ShowAlbum{garden.board.n, garden.album_place.value_or(game::AlbumPlace{})});
  }
  row = more.row();
  if (button(ui, "names", row.column(0, 2), {.label = say("Name the people")}))
    ui.send(app::ShowSheet{app::SheetId::names});
  if (button(ui, "walks", row.column(1, 2),
             {.label = say("Who should move?"), .enabled = !garden.board.solved && !garden.path.lesson})) {
    ui.send(app::ShowWalks{true});
    ui.send(app::ShowSheet{});
  }
}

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

void garden_options(AppUi& ui, Panel& more, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  activity_options(ui, more, garden);
  if (garden.in_linked_game &&
      button(ui, "own-garden", more.row(), {.label = say("Back to my own garden")})) {
    ui.send(app::OpenOwnGame{});
    ui.send(app::ShowSheet{});
  }
  if (garden.has_earlier_linked_game &&
      // Translators: the last game that was opened from a link.
      button(ui, "linked-game", more.row(), {.label = say("Go on with my last linked game")})) {
    ui.send(app::ResumeLinkedGame{});
    ui.send(app::ShowSheet{});
  }
}

void garden_view_options(AppUi& ui, Panel& look, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  app::Preferences next = garden.look;
  next.large_view ^= toggle(ui, "large-view", look.row(), say("Large view"), next.large_view);
  if (next != garden.look) ui.send(app::SetLook{next});
  if (button(ui, "turn", look.row(), {.label = say("Turn the view"), .icon = turn_icon})) {
    send_turn(ui, garden);
    ui.send(app::ShowSheet{});  // The sheet would hide the turn.
  }
}

void garden_help(Panel& help) {
  help.paragraph(say("Place everybody so that no two share a row, a column or a diagonal."));
  help.paragraph(
      say("Tap a square to place or lift someone. Drag someone to move them. Press and hold, or right-click, "
          "to mark a square."));
  help.paragraph(
      // Translators: the keys M, H, W and T are the same in every language.
      say("With a keyboard: arrows move, Enter places, M marks, H asks for a hint, W asks who should move "
          "and T turns the view."));
}

void garden_sheet(AppUi& ui, const app::View& view) {
  if (view.sheet == app::SheetId::names) names_sheet(ui, view);
  if (view.sheet == app::SheetId::path) path_sheet(ui, view);
  if (view.sheet == app::SheetId::album) album_sheet(ui, view);
}

}  // namespace queens::ui
