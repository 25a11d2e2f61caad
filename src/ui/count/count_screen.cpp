#include "queens/text.hpp"
#include "ui/count/figures.hpp"
#include "ui/frame/screen.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/kit/fields.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

using app::CountPhase;

constexpr Icon table_icon = "M 3 5 L 21 5 L 21 19 L 3 19 Z M 3 12 L 21 12 M 9 5 L 9 19";
constexpr Icon plot_icon = "M 4 4 L 4 20 L 21 20 M 8 16 L 14 13 L 20 5";
constexpr std::string_view count_panel_label = "Count";

const app::CountView& counts_of(const app::View& view) {
  return std::get<app::CountView>(view.screen);
}

/// Returns false if there is room for only one of the two.
bool count_figures(AppUi& ui, Rect stage, const app::CountView& counts) {
  stage = stage.inset(is_wide(ui) ? 0 : gap, ui.compact && !is_wide(ui) ? gap / 2 : 0);
  if (stage.h < 170 + 170 * ui.display.text_scale) {
    (counts.plot ? count_plot : count_table)(ui, stage, counts);
    return false;
  }
  count_plot(ui, stage.cut_top(std::round(stage.h * 0.44F)), counts);
  stage.cut_top(gap);
  count_table(ui, stage, counts);
  return true;
}

/// The choice of n, and beside it how far its count has come.
void count_size_row(AppUi& ui, Rect row, const app::CountView& counts) {
  const Range range{"n", counts.n, 0, app::last_table_n};
  if (const auto n = stepper(ui, row.cut_left(2 * row.h + 52), range, "Smaller", "Bigger"))
    ui.send(app::ChooseCount{*n});
  row.cut_left(gap + 2);
  if (counts.progress_words.empty()) {
    return paint_line(ui, row, cat(counts.n, " × ", counts.n, " squares"), {.colour = ui.theme.muted});
  }
  progress_bar(ui, row.cut_bottom(18), "Progress", counts.progress);
  // A timer is read when the visitor asks, and not whenever it changes.
  ui.declare("timer", row, counts.progress_words, "left");
  paint_line(ui, row, counts.progress_words, {.size = 14});
}

void count_toolbar(AppUi& ui, Rect bar, const app::View& view, bool shows_both) {
  const app::CountView& counts = counts_of(view);
  const bool read_only = !view.environment.can.play;
  // The main tool is wider than the rest, which keep their places as the count starts and stops.
  const float small = std::clamp(bar.w / 5.4F, 44.0F, 84.0F);
  const auto slot = [&] {
    const Rect rect = bar.cut_right(small);
    bar.cut_right(6);
    return rect;
  };
  if (read_only) return more_tool(ui, bar, view);
  const Rect more = slot();
  const Rect figure = shows_both ? Rect{} : slot();
  const Rect second = slot();

  const bool running = counts.phase == CountPhase::running;
  const bool begun = !counts.progress_words.empty();
  if (tool(ui, bar,
           {.label = running                              ? "Pause"
                     : counts.phase == CountPhase::paused ? "Resume"
                                                          : "Start count",
            .icon = running ? icon::pause : icon::play,
            .emphasis = counts.phase == CountPhase::refused ? Emphasis::plain : Emphasis::primary,
            .key = "start"})) {
    ui.send(running ? app::Command(app::PauseCount{}) : app::StartCount{});
  }
  const bool undo = view.can_undo && !begun;
  if (tool(ui, second,
           {.label = undo ? "Undo" : "Cancel",
            .icon = undo ? icon::undo : icon::close,
            .enabled = undo || begun,
            .key = "cancel"})) {
    ui.send(undo ? app::Command(app::Undo{}) : app::CancelCount{});
  }
  if (!shows_both && tool(ui, figure,
                          {.label = counts.plot ? "Table" : "Plot",
                           .icon = counts.plot ? table_icon : plot_icon,
                           .key = "figure"})) {
    ui.send(app::ShowCountPlot{!counts.plot});
  }
  more_tool(ui, more, view);
}

}  // namespace

void count_screen(AppUi& ui, const app::View& view) {
  const app::CountView& counts = counts_of(view);
  const bool read_only = !view.environment.can.play;
  const ScreenAreas areas =
      begin_screen(ui, view,
                   {.panel_height = read_only ? 0 : Panel::content_height(ui, count_panel_label),
                    .status_lines = read_only ? 2 : 3});
  const bool shows_both = count_figures(ui, areas.stage, counts);
  if (!read_only) {
    Panel panel(ui, areas.panel, count_panel_label);
    if (is_wide(ui) && !ui.compact && ui.display.height >= 420 * ui.display.text_scale)
      panel.paragraph(count_key_words, {.size = 14, .colour = ui.theme.muted});
    count_size_row(ui, panel.row(), counts);
  }
  count_toolbar(ui, areas.toolbar, view, shows_both);
}

void count_options(AppUi& ui, Panel& more, const app::View& view) {
  const app::CountView& counts = counts_of(view);
  const TextStyle note{.size = 14, .colour = ui.theme.muted};
  more.heading("Counting");
  Rect row = more.row();
  const Range range{"Workers", counts.workers, 1, counts.most_workers};
  if (const auto workers = stepper(ui, row.cut_right(2 * row.h + 52), range, "Fewer workers", "More workers"))
    ui.send(app::SetCountWorkers{*workers});
  paint_line(ui, row.inset(4, 0), "Workers");
  more.paragraph("Each worker keeps one processor core busy. A count goes on while you play in the garden.",
                 note);
  more.paragraph(count_key_words, note);
}

void count_sheet(AppUi& ui, const app::View& view) {
  if (view.sheet != app::SheetId::long_count) return;
  Sheet sheet(ui, view, "A long count");
  sheet->paragraph(counts_of(view).warning);
  const Rect row = sheet->row();
  if (button(ui, row.column(0, 2), {.label = "Not now"})) ui.send(app::ShowSheet{});
  if (button(ui, row.column(1, 2), {.label = "Start anyway", .emphasis = Emphasis::primary}))
    ui.send(app::StartCount{.confirmed = true});
}

}  // namespace queens::ui
