#include "ui/frame/menu.hpp"

#include <utility>

namespace queens::ui {
namespace {

constexpr Icon speaker_icon =
    "M 3 9 L 7 9 L 12 5 L 12 19 L 7 15 L 3 15 Z M 16 9 A 13 12 4 -45 45 M 19 6 A 13 12 9 -45 45";

/// Paints an icon at the start of a row, and takes its room off the row.
void lead_with(Icon icon, Rect& row, Colour colour) {
  paint_icon(icon, row.cut_left(row.h + 4).centre(), 22, paint(colour));
}

}  // namespace

bool menu_row(AppUi& ui, const Id& id, Rect row, Button shown, std::string_view title) {
  // A button centres what it shows, so this one is left blank and painted over.
  const Icon icon = std::exchange(shown.icon, {});
  shown.face = Face::icon_only;
  const bool pressed = button(ui, id, row, shown);
  lead_with(icon, row, shown.enabled ? ui.theme.accent : ui.theme.outline);
  row.cut_right(gap);
  paint_line(ui, row, title.empty() ? shown.label : title,
             {.bold = true, .colour = shown.enabled ? ui.theme.ink : ui.theme.outline});
  return pressed;
}

void sheet_row(AppUi& ui, const Id& id, Panel& menu, Icon icon, std::string label, app::SheetId sheet) {
  if (menu_row(ui, id, menu.row(), {.label = std::move(label), .icon = icon})) ui.send(app::ShowSheet{sheet});
}

void read_aloud_row(AppUi& ui, Panel& menu, const app::View& view) {
  if (!view.reads_aloud) return;
  Rect row = menu.row();
  lead_with(speaker_icon, row, ui.theme.accent);
  // Translators: a switch. The device's voice then speaks each hint and each move.
  if (toggle(ui, "read-aloud", row, say("Read aloud"), *view.reads_aloud))
    ui.send(app::ReadAloud{!*view.reads_aloud});
}

}  // namespace queens::ui
