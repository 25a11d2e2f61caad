#include "ui/frame/waiting.hpp"

#include "queens/words.hpp"
#include "ui/frame/sheet.hpp"

namespace queens::ui {

bool waiting_sheet(AppUi& ui, const app::View& view) {
  if (view.wait == app::ExtrasWait::slow) {
    Sheet sheet(ui, view, say("Loading…"));
    sheet->paragraph(say("This part is being downloaded."));
    return true;
  }
  if (view.wait == app::ExtrasWait::none || view.sheet != app::SheetId::none) return false;
  // Nothing is painted yet. A dialog holds the keyboard's focus, and gives it back afterwards.
  ui.declare("status", "status", {0, 0, 1, 1}, view.status.words);
  ui.declare("waiting", "dialog", {0, 0, 1, 1}, say("Loading…"));
  return true;
}

}  // namespace queens::ui
