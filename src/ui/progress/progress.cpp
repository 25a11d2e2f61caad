#include "ui/progress/progress.hpp"

#include "ui/frame/sheet.hpp"
#include "ui/kit/buttons.hpp"

namespace queens::ui {
namespace {

void small_print(const AppUi& ui, Panel& panel, std::string_view words) {
  panel.paragraph(words, {.size = 14, .colour = ui.theme.muted});
}

void item_list(Panel& panel, std::string_view heading, const std::vector<std::string>& items) {
  if (items.empty()) return;
  panel.heading(heading);
  for (const std::string& item : items) panel.paragraph(item);
}

}  // namespace

void progress_options(AppUi& ui, Panel& more, const app::View& view) {
  more.heading(say("Your progress"));
  switch (view.progress.saving) {
    case app::ProgressView::Saving::works:
      small_print(ui, more,
                  say("Every move is saved in this browser. Export a file to carry it to another."));
      break;
    case app::ProgressView::Saving::fails:
      more.paragraph(
          say("Your latest moves are not saved: this browser's storage is full or refuses them. "
              "Export a file to keep them."));
      break;
    case app::ProgressView::Saving::forbidden:
      more.paragraph(say("This browser does not let the page save. Export a file to keep your progress."));
      break;
  }
  const Rect row = more.row();
  if (button(ui, "export-progress", row.column(0, 2), {.label = say("Export progress")}))
    ui.send(app::ExportProgress{});
  if (button(ui, "import-progress", row.column(1, 2), {.label = say("Import progress")}))
    ui.send(app::PickProgressFile{});
  small_print(ui, more,
              say("Safari forgets a site after seven days without a visit, and a copy installed from Safari "
                  "starts empty. An exported file brings everything back."));
  if (view.can_undo_import && button(ui, "undo-the-import", more.row(), {.label = say("Undo the import")}))
    ui.send(app::UndoImport{});
  if (view.has_set_aside &&
      // Translators: saved progress that was kept apart, because it could not be opened or was replaced.
      button(ui, "download-the-set-aside-save", more.row(), {.label = say("Download the set-aside save")}))
    ui.send(app::ExportSetAside{});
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
          "first set aside as a file, under More."));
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
