#include "ui/frame/menu.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/garden/parts.hpp"

namespace queens::ui {
namespace {

void lesson_button(AppUi& ui, Rect row, const app::PathView& path, int index) {
  const std::string title = game::lesson_title(game::lessons()[index]);
  const bool done = path.done[index];
  // Translators: {lesson} is a lesson's title.
  const std::string name = done ? say("{lesson} (done)", {{"lesson", title}}) : title;
  if (menu_row(ui, Id("lesson", index), row,
               {.label = name, .pressed = path.lesson == index ? std::optional(true) : std::nullopt},
               title)) {
    ui.send(app::OpenLesson{index});
    ui.send(app::ShowSheet{});
  }
  const Rect badge = row.cut_left(row.h + 4);
  Ui::draw().AddCircleFilled(badge.centre(), row.h * 0.3F,
                             paint(done ? ui.theme.accent : ui.theme.accent_wash));
  if (done) {
    paint_icon(icon::check, badge.centre(), 18, paint(ui.theme.on_accent));
  } else {
    paint_line(ui, badge, cat(app::place_on_path(index) + 1),
               {.size = 14, .bold = true, .colour = ui.theme.accent, .align = Align::centre});
  }
}

}  // namespace

void path_card(AppUi& ui, Panel& panel, const app::PathView& path) {
  if (!path.lesson && panel.room() < 1.8F * ui.control_height()) return;
  panel.heading(path.done.all() ? say("Guided path: complete!")
                                : say("Guided path: {done} of {all} done",
                                      {{"done", path.done.count()}, {"all", game::lesson_count}}));
  for (const int index : app::path_order) {
    if (path.lesson || (!path.done[index] && panel.room() >= ui.control_height() + gap / 2))
      lesson_button(ui, panel.row(), path, index);
  }
}

void path_sheet(AppUi& ui, const app::View& view) {
  const app::PathView& path = garden_of(view).path;
  Sheet sheet(ui, view, say("Guided path"));
  if (path.done.all()) {
    sheet->paragraph(say("You have finished the guided path. Well done!"),
                     {.bold = true, .colour = ui.theme.accent});
  } else {
    sheet->paragraph(say("Short lessons, in any order. Your own garden waits for you."),
                     {.size = 14, .colour = ui.theme.muted});
  }
  for (const int index : app::path_order) lesson_button(ui, sheet->row(), path, index);
}

}  // namespace queens::ui
