#include "ui/board/look_options.hpp"

#include "ui/kit/buttons.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/text.hpp"

namespace queens::ui {
namespace {

std::optional<int> named_choice(Ui& ui, const Id& id, Rect row, const std::string& name,
                                const Alternatives& options, int selected) {
  paint_line(ui, row.cut_left(row.w * 0.27F).inset(4, 0), name);
  return choice(ui, id, row, name, options, selected);
}

void board_look_options(AppUi& ui, Panel& panel, const app::Preferences& look) {
  app::LookChoice next;
  const Alternatives grounds{say_as("squares", "Lawn"), say_as("squares", "Chess"),
                             say_as("squares", "Plain")};
  // Translators: heads the choice of how the board's squares look.
  const std::string heading = say("Squares");
  if (const auto squares =
          named_choice(ui, "squares", panel.row(), heading, grounds, static_cast<int>(look.squares))) {
    next.squares = static_cast<scene::Squares>(*squares);
  }
  // Translators: heads the choice of how rows and columns are numbered.
  if (const std::optional<int> labels = named_choice(ui, "labels", panel.row(), say("Labels"),
                                                     {"0 1 2", "1 2 3", "a b c", say_as("labels", "None")},
                                                     static_cast<int>(look.labels))) {
    next.labels = static_cast<scene::Labels>(*labels);
  }
  // Translators: a switch: draw chess queens in place of people.
  if (toggle(ui, "chess-queens", panel.row(), say("Chess queens"), look.chess_queens))
    next.pieces = look.chess_queens ? scene::Pieces::people : scene::Pieces::queens;
  if (toggle(ui, "shade", panel.row(), say("Shade attacked squares"), look.shade_attacked))
    next.shade = !look.shade_attacked;
  if (next != app::LookChoice{}) ui.send(app::ChooseLook{next});
}

}  // namespace

void look_options(AppUi& ui, Panel& panel, const app::View& view) {
  using app::ThemeChoice;
  if (view.mode != app::ModeId::count) board_look_options(ui, panel, view.look);
  const bool dark = scene::is_dark(ui.theme.page);
  if (!toggle(ui, "dark", panel.row(), say("Dark theme"), dark)) return;
  // Switching back to what the device has follows the device again.
  const ThemeChoice other = dark ? ThemeChoice::light : ThemeChoice::dark;
  ui.send(app::ChooseTheme{dark == ui.display.dark ? other : ThemeChoice::system});
}

}  // namespace queens::ui
