#include "ui/frame/menu.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/garden/parts.hpp"
#include "ui/screens.hpp"

// What the garden adds to More, and to the sheets under it.
namespace queens::ui {
namespace {

constexpr Icon group_icon =
    "M 12 8 A 9 8 3 0 360 M 3 20 A 9 20 6 180 360 M 16 5 A 16 8 3 -90 90 M 18 15 A 16 20 6 290 360";
constexpr Icon name_icon = "M 4 20 L 5 15 L 16 4 L 20 8 L 9 19 Z";
constexpr Icon home_icon = "M 4 11 L 12 4 L 20 11 L 20 20 L 4 20 Z";

/// A row that closes its sheet, which would hide what the row does.
bool closing_row(AppUi& ui, const Id& id, Panel& menu, Button shown) {
  const bool pressed = menu_row(ui, id, menu.row(), std::move(shown));
  if (pressed) ui.send(app::ShowSheet{});
  return pressed;
}

void group_sheet(AppUi& ui, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  Sheet sheet(ui, view, say("With a group"));
  sheet->paragraph(
      say("Chalk the squares on the ground, and let everybody stand on one. Tap where they stand."),
      {.size = 14, .colour = ui.theme.muted});
  sheet_row(ui, "names", *sheet, name_icon, say("Name the people"), app::SheetId::names);
  if (closing_row(ui, "turn", *sheet, {.label = say("Turn the view"), .icon = turn_icon}))
    send_turn(ui, garden);
  if (closing_row(ui, "walks", *sheet,
                  {.label = say("Who should move?"),
                   .icon = icon::onward,
                   .enabled = !garden.board.solved && !garden.path.lesson}))
    ui.send(app::ShowWalks{true});
  read_aloud_row(ui, *sheet, view);
}

}  // namespace

void garden_options(AppUi& ui, Panel& more, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  if (garden.in_linked_game &&
      closing_row(ui, "own-garden", more, {.label = say("Back to my own garden"), .icon = home_icon}))
    ui.send(app::OpenOwnGame{});
  sheet_row(ui, "path", more, path_icon, say("Guided path"), app::SheetId::path);
  if (menu_row(ui, "album", more.row(), {.label = say("Album"), .icon = album_icon}))
    ui.send(app::ShowAlbum{garden.board.n, garden.album_place.value_or(game::AlbumPlace{})});
  // Translators: a menu for playing with real people, on squares drawn on the ground.
  sheet_row(ui, "group", more, group_icon, say("With a group"), app::SheetId::group);
}

void garden_view_options(AppUi& ui, Panel& look, const app::View& view) {
  app::Preferences next = garden_of(view).look;
  if (!toggle(ui, "large-view", look.row(), say("Large view"), next.large_view)) return;
  next.large_view = !next.large_view;
  ui.send(app::SetLook{next});
}

void garden_progress_options(AppUi& ui, Panel& progress, const app::View& view) {
  if (garden_of(view).has_earlier_linked_game &&
      closing_row(ui, "linked-game", progress,
                  // Translators: the last game that was opened from a link.
                  {.label = say("Go on with my last linked game"), .icon = icon::play}))
    ui.send(app::ResumeLinkedGame{});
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
  if (view.sheet == app::SheetId::group) group_sheet(ui, view);
  if (view.sheet == app::SheetId::names) names_sheet(ui, view);
  if (view.sheet == app::SheetId::path) path_sheet(ui, view);
  if (view.sheet == app::SheetId::album) album_sheet(ui, view);
}

}  // namespace queens::ui
