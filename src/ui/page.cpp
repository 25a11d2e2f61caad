#include "ui/page.hpp"

#include <array>

#include "queens/language.hpp"
#include "ui/board/look_options.hpp"
#include "ui/frame/menu.hpp"
#include "ui/frame/screen.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/frame/waiting.hpp"
#include "ui/kit/fields.hpp"
#include "ui/language/language.hpp"
#include "ui/progress/progress.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

constexpr Icon printer_icon =
    "M 7 8 L 7 3 L 17 3 L 17 8 M 7 17 L 3 17 L 3 8 L 21 8 L 21 17 L 17 17 M 7 13 L 17 13 L 17 21 L 7 21 Z";
constexpr Icon clipboard_icon = "M 8 5 L 5 5 L 5 21 L 19 21 L 19 5 L 16 5 M 8 3 L 16 3 L 16 8 L 8 8 Z";
constexpr Icon progress_icon =
    "M 4 4 L 17 4 L 20 7 L 20 20 L 4 20 Z M 8 4 L 8 9 L 15 9 M 8 20 L 8 14 L 16 14 L 16 20";
constexpr Icon look_icon = "M 21 12 A 12 12 9 0 360 M 12 3 A 12 12 9 -90 90 F";
constexpr Icon help_icon = "M 8 8 A 12 8 4 180 420 L 12 13 L 12 15 M 12 20 L 12 21";

ModeScreens screens_of(app::ModeId mode, const ExtraScreens& extras) {
  const std::array<ModeScreens, 4> by_mode = {{{garden_screen, garden_options, garden_sheet, garden_help},
                                               {puzzle_screen, nullptr, puzzle_sheet, puzzle_help},
                                               extras.explore,
                                               extras.count}};
  return by_mode[static_cast<std::size_t>(mode)];
}

void sharing_row(AppUi& ui, Panel& more) {
  const Rect row = more.row(ui.control_height() + 2 * gap);
  if (tool(ui, "share", row.column(0, 3), {.label = say("Share"), .icon = icon::share}))
    ui.send(app::ShowSheet{app::SheetId::share});
  if (tool(ui, "print", row.column(1, 3), {.label = say("Print"), .icon = printer_icon}))
    ui.send(app::ShareAction::open_print);
  if (tool(ui, "paste", row.column(2, 3), {.label = say("Paste"), .icon = clipboard_icon}))
    ui.send(app::ShowSheet{app::SheetId::paste});
}

void more_sheet(AppUi& ui, const app::View& view, const ModeScreens& mode) {
  Sheet more(ui, view, say("More"), 0, language_button);
  sharing_row(ui, *more);
  if (mode.options != nullptr) mode.options(ui, *more, view);
  sheet_row(ui, "look", *more, look_icon, say_as("how the page looks", "Look"), app::SheetId::look);
  sheet_row(ui, "progress", *more, progress_icon, say("Your progress"), app::SheetId::progress);
  sheet_row(ui, "help", *more, help_icon, say("Help"), app::SheetId::help);
  saving_warning(*more, view.progress);
}

void look_sheet(AppUi& ui, const app::View& view) {
  Sheet sheet(ui, view, say_as("how the page looks", "Look"));
  look_options(ui, *sheet, view);
  if (view.mode == app::ModeId::garden) garden_view_options(ui, *sheet, view);
  if (has_hints(view)) read_aloud_row(ui, *sheet, view);
}

void help_sheet(AppUi& ui, const app::View& view, const ModeScreens& mode) {
  Sheet sheet(ui, view, say("Help"));
  mode.help(*sheet);
  sheet->heading(say("About"));
  sheet->paragraph(say("The garden activity comes from the Bridges of Friendship Garden."),
                   {.size = 14, .colour = ui.theme.muted});
  const std::string folder = view.environment.page.substr(0, view.environment.page.rfind('/') + 1);
  // The one-file edition has no files beside it.
  if (!view.environment.page.ends_with(".html") || view.environment.page.ends_with("/index.html")) {
    link_button(ui, "read-the-story-of-the-puzzle", sheet->row(),
                {.label = say("Read the story of the puzzle"), .icon = icon::open}, folder + "article.html");
  }
}

/// For a frame that may not open links.
void address_sheet(AppUi& ui, const app::View& view) {
  Sheet sheet(ui, view, say("Open the full page"));
  sheet->paragraph(say("Copy this address into a new tab."));
  text_field(ui, "address", sheet->row(),
             {.label = say("Address"), .value = full_page_address(view), .read_only = true});
}

}  // namespace

void draw_page(AppUi& ui, const app::View& view, const ExtraScreens& extras) {
  const LanguageInForce language(view.environment.language);
  const game::LabelsInForce labels(view.look.labels);
  set_mirror(language_in_force().right_to_left(), ui.display.width);
  const app::ThemeChoice asked = view.look.theme;
  const bool dark = asked == app::ThemeChoice::system ? ui.display.dark : asked == app::ThemeChoice::dark;
  ui.theme = view.environment.colours(dark ? dark_theme : light_theme);
  ui.compact = !view.environment.can.spread;
  ui.spacious = !ui.compact && std::min(ui.display.width, ui.display.height) >= 700;
  ui.takes_gestures = view.environment.can.take_gestures;

  const ModeScreens mode = screens_of(view.mode, extras);
  ui.covered = view.sheet != app::SheetId::none || view.wait != app::ExtrasWait::none;
  (view.environment.bare ? extras.figure : mode.screen)(ui, view);
  if (ui.key("Ctrl+z")) ui.send(app::Undo{});
  if (ui.key("Ctrl+y") || ui.key("Ctrl+Shift+z")) ui.send(app::Redo{});
  ui.covered = false;

  if (waiting_sheet(ui, view)) return;
  if (view.sheet == app::SheetId::more) {
    more_sheet(ui, view, mode);
  } else if (view.sheet == app::SheetId::look) {
    look_sheet(ui, view);
  } else if (view.sheet == app::SheetId::help) {
    help_sheet(ui, view, mode);
  } else if (view.sheet == app::SheetId::language) {
    language_sheet(ui, view);
  } else if (view.sheet == app::SheetId::progress) {
    progress_sheet(ui, view);
  } else if (view.sheet == app::SheetId::address) {
    address_sheet(ui, view);
  } else if (view.sheet == app::SheetId::import_question) {
    import_question_sheet(ui, view);
  } else if (view.sheet == app::SheetId::undo_question) {
    undo_question_sheet(ui, view);
  } else if (view.sheet == app::SheetId::by_hand) {
    by_hand_sheet(ui, view);
  } else if (app::mode_of(view.sheet)) {
    mode.sheet(ui, view);
  } else if (app::is_sharing(view.sheet)) {
    extras.share_sheet(ui, view);
  }
}

}  // namespace queens::ui
