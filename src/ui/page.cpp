#include "ui/page.hpp"

#include <array>

#include "queens/language.hpp"
#include "ui/board/look_options.hpp"
#include "ui/figure/figure_screen.hpp"
#include "ui/frame/screen.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/kit/fields.hpp"
#include "ui/language/language.hpp"
#include "ui/progress/progress.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

constexpr Icon look_icon = "M 21 12 A 12 12 9 0 360 M 12 3 A 12 12 9 -90 90 F";
constexpr Icon help_icon = "M 8 8 A 12 8 4 180 420 L 12 13 L 12 15 M 12 20 L 12 21";

struct ModeScreens {
  void (*screen)(AppUi&, const app::View&);
  void (*options)(AppUi&, Panel&, const app::View&);
  void (*sheet)(AppUi&, const app::View&);
  void (*help)(Panel&);
};

/// By app::ModeId.
constexpr std::array<ModeScreens, 4> mode_screens = {
    {{garden_screen, garden_options, garden_sheet, garden_help},
     {puzzle_screen, nullptr, puzzle_sheet, puzzle_help},
     {explore_screen, explore_options, explore_sheet, explore_help},
     {count_screen, count_options, count_sheet, count_help}}};

void more_sheet(AppUi& ui, const app::View& view, const ModeScreens& mode) {
  Sheet more(ui, view, say("More"));
  share_options(ui, *more, view);
  if (mode.options != nullptr) mode.options(ui, *more, view);
  const Rect row = more->row();
  if (button(ui, "look", row.column(0, 2),
             {.label = say_as("how the page looks", "Look"), .icon = look_icon}))
    ui.send(app::ShowSheet{app::SheetId::look});
  if (button(ui, "help", row.column(1, 2), {.label = say("Help"), .icon = help_icon}))
    ui.send(app::ShowSheet{app::SheetId::help});
  progress_options(ui, *more, view);
}

void look_sheet(AppUi& ui, const app::View& view) {
  Sheet sheet(ui, view, say_as("how the page looks", "Look"));
  look_options(ui, *sheet, view);
  if (view.mode == app::ModeId::garden) garden_view_options(ui, *sheet, view);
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

void draw_page(AppUi& ui, const app::View& view) {
  const LanguageInForce language(view.environment.language);
  const game::LabelsInForce labels(view.look.labels);
  set_mirror(language_in_force().right_to_left(), ui.display.width);
  const app::ThemeChoice asked = view.look.theme;
  const bool dark = asked == app::ThemeChoice::system ? ui.display.dark : asked == app::ThemeChoice::dark;
  ui.theme = view.environment.colours(dark ? dark_theme : light_theme);
  ui.compact = !view.environment.can.spread;
  ui.spacious = !ui.compact && std::min(ui.display.width, ui.display.height) >= 700;
  ui.takes_gestures = view.environment.can.take_gestures;

  const ModeScreens& mode = mode_screens[static_cast<std::size_t>(view.mode)];
  ui.covered = view.sheet != app::SheetId::none;
  (view.environment.bare ? figure_screen : mode.screen)(ui, view);
  if (ui.key("Ctrl+z")) ui.send(app::Undo{});
  if (ui.key("Ctrl+y") || ui.key("Ctrl+Shift+z")) ui.send(app::Redo{});
  ui.covered = false;

  if (view.sheet == app::SheetId::more) {
    more_sheet(ui, view, mode);
  } else if (view.sheet == app::SheetId::look) {
    look_sheet(ui, view);
  } else if (view.sheet == app::SheetId::help) {
    help_sheet(ui, view, mode);
  } else if (view.sheet == app::SheetId::language) {
    language_sheet(ui, view);
  } else if (view.sheet == app::SheetId::address) {
    address_sheet(ui, view);
  } else if (view.sheet == app::SheetId::import_question) {
    import_question_sheet(ui, view);
  } else if (view.sheet == app::SheetId::undo_question) {
    undo_question_sheet(ui, view);
  } else if (app::mode_of(view.sheet)) {
    mode.sheet(ui, view);
  } else {
    share_sheet(ui, view);
  }
}

}  // namespace queens::ui
