#include "ui/progress/progress.hpp"

#include "ui/frame/menu.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

constexpr Icon download_icon = "M 5 15 L 5 21 L 19 21 L 19 15 M 8 11 L 12 15 L 16 11 M 12 3 L 12 15";

void small_print(const AppUi& ui, Panel& panel, std::string_view words) {
  panel.paragraph(words, {.size = 14, .colour = ui.theme.muted});
}

void item_list(Panel& panel, std::string_view heading, const std::vector<std::string>& items) {
  if (items.empty()) return;
  panel.heading(heading);
  for (const std::string& item : items) panel.paragraph(item);
}

}  // namespace

void saving_warning(Panel& panel, const app::ProgressView& progress) {
  using Saving = app::ProgressView::Saving;
  if (progress.saving == Saving::works) return;
  panel.paragraph(
      progress.saving == Saving::fails
          ? say("Your latest moves are not saved: this browser's storage is full or refuses them. "
                "Export a file to keep them.")
          : say("This browser does not let the page save. Export a file to keep your progress."),
      {.size = 14});
}

void progress_sheet(AppUi& ui, const app::View& view) {
  const app::ProgressView& progress = view.progress;
  Sheet sheet(ui, view, say("Your progress"));
  const auto offer = [&](const Id& id, Icon icon, std::string label, app::ProgressCommand command) {
    if (menu_row(ui, id, sheet->row(), {.label = std::move(label), .icon = icon}))
      ui.send(std::move(command));
  };
  if (progress.saving == app::ProgressView::Saving::works)
    sheet->paragraph(say("Every move is saved in this browser. Export a file to carry it to another."));
  saving_warning(*sheet, progress);
  offer("export-progress", download_icon, say("Export progress"), app::ExportProgress{});
  offer("import-progress", icon::share, say("Import progress"), app::PickProgressFile{});
  if (progress.can_undo_import)
    offer("undo-the-import", icon::undo, say("Undo the import"), app::UndoImport{});
  if (progress.has_set_aside)
    // Translators: saved progress that was kept apart, because it could not be opened or was replaced.
    offer("download-the-set-aside-save", download_icon, say("Download the set-aside save"),
          app::ExportSetAside{});
  if (view.mode == app::ModeId::garden) garden_progress_options(ui, *sheet, view);
  small_print(ui, *sheet,
              say("Safari forgets a site after seven days without a visit, and a copy installed from Safari "
                  "starts empty. An exported file brings everything back."));
}

void import_question_sheet(AppUi& ui, const app::View& view) {
  const app::ImportPlan& plan = view.progress.plan;
  Sheet sheet(ui, view, say("Import this file?"));
  // Translators: "It" is the file. A list follows, with items such as "3 finished lessons".
  item_list(*sheet, say("It adds"), plan.gains);
  // Translators: "It" is the file. A list follows, with items such as "Your puzzles in play".
  item_list(*sheet, say("It has another version of"), plan.clashes);
  small_print(
      ui, *sheet,
      sentences({plan.clashes.empty() ? say("Nothing of yours is replaced.")
                                      : say("Choose which version to keep. The rest is added either way."),
                 plan.forgets_an_undo ? say("Your oldest import can then no longer be undone.") : ""}));
  if (button(ui, "import-and-keep", sheet->row(),
             {.label = plan.clashes.empty() ? say("Import") : say("Import and keep mine"),
              .emphasis = Emphasis::primary}))
    ui.send(app::ConfirmImport{.replace = false});
  if (!plan.clashes.empty() &&
      button(ui, "import-and-replace", sheet->row(), {.label = say("Import and replace mine")}))
    ui.send(app::ConfirmImport{.replace = true});
}

void undo_question_sheet(AppUi& ui, const app::View& view) {
  Sheet sheet(ui, view, say("Undo the import?"));
  sheet->paragraph(
      say("You have played since the import. Whichever you choose, everything that is here now is "
          "first set aside as a file, under Your progress."));
  if (button(ui, "undo-what-was-replaced", sheet->row(),
             {.label = say("Bring back what it replaced"), .emphasis = Emphasis::primary}))
    ui.send(app::ConfirmUndoImport{.completely = false});
  small_print(
      ui, *sheet,
      say("Replaced games and settings return. Your album, times and other games stay as they are now."));
  if (button(ui, "undo-completely", sheet->row(), {.label = say("Go back completely")}))
    ui.send(app::ConfirmUndoImport{.completely = true});
  small_print(ui, *sheet, say("Everything is as it was before the import, without your later play."));
}

}  // namespace queens::ui
