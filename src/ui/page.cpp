#include "ui/page.hpp"

#include <array>

#include "ui/kit/fields.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/sheet.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

struct ModeScreens {
  void (*screen)(Ui&, const app::View&);
  void (*options)(Ui&, Panel&, const app::View&);
  void (*sheet)(Ui&, const app::View&);
};

/// By app::ModeId.
constexpr std::array<ModeScreens, 4> mode_screens = {{{garden_screen, garden_options, garden_sheet},
                                                      {puzzle_screen, puzzle_options, puzzle_sheet},
                                                      {explore_screen, explore_options, explore_sheet},
                                                      {count_screen, count_options, count_sheet}}};

void progress_options(Ui& ui, Panel& more, const app::View& view) {
  more.heading("Your progress");
  more.paragraph(view.environment.storage
                     ? "Every move is saved in this browser. Export a file to carry it to another."
                     : "This browser does not let the page save. Export a file to keep your progress.",
                 {.size = 14, .colour = ui.theme.muted});
  const Rect row = more.row();
  if (button(ui, row.column(0, 2), {.label = "Export progress"})) ui.send(app::ExportProgress{});
  if (button(ui, row.column(1, 2), {.label = "Import progress"})) ui.send(app::PickProgressFile{});
  if (view.can_undo_import && button(ui, more.row(), {.label = "Undo the import"}))
    ui.send(app::UndoImport{});
  if (view.has_set_aside && button(ui, more.row(), {.label = "Download the set-aside save"}))
    ui.send(app::ExportSetAside{});
}

void more_sheet(Ui& ui, const app::View& view, const ModeScreens& mode) {
  Sheet more(ui, view, "More");
  share_options(ui, *more, view);
  mode.options(ui, *more, view);
  progress_options(ui, *more, view);
  more->heading("About");
  more->paragraph("The garden activity comes from the Bridges of Friendship Garden.",
                  {.size = 14, .colour = ui.theme.muted});
  const std::string folder = view.environment.page.substr(0, view.environment.page.rfind('/') + 1);
  // The one-file edition has no files beside it.
  if (!view.environment.page.ends_with(".html") || view.environment.page.ends_with("/index.html")) {
    link_button(ui, more->row(), {.label = "Read the story of the puzzle", .icon = icon::open},
                folder + "article.html");
  }
}

/// For a frame that may not open links.
void address_sheet(Ui& ui, const app::View& view) {
  Sheet sheet(ui, view, "Open the full page");
  sheet->paragraph("Copy this address into a new tab.");
  text_field(ui, sheet->row(), {.label = "Address", .value = full_page_address(view), .read_only = true});
}

}  // namespace

void draw_page(Ui& ui, const app::View& view) {
  const app::ThemeChoice asked = view.environment.theme;
  const bool dark = asked == app::ThemeChoice::system ? ui.display.dark : asked == app::ThemeChoice::dark;
  ui.theme = dark ? dark_theme : light_theme;
  ui.embed = view.environment.embed;

  const ModeScreens& mode = mode_screens[static_cast<std::size_t>(view.mode)];
  ui.covered = !view.sheet.empty();
  mode.screen(ui, view);
  if (ui.key("Ctrl+z")) ui.send(app::Undo{});
  if (ui.key("Ctrl+y") || ui.key("Ctrl+Shift+z")) ui.send(app::Redo{});
  ui.covered = false;

  if (view.sheet == "more") {
    more_sheet(ui, view, mode);
  } else if (view.sheet == "address") {
    address_sheet(ui, view);
  } else if (!view.sheet.empty()) {
    share_sheet(ui, view);
    mode.sheet(ui, view);
  }
}

}  // namespace queens::ui
