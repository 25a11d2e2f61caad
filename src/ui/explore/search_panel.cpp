#include "app/explore/search.hpp"
#include "formats/board_text.hpp"
#include "queens/text.hpp"
#include "scene/search_tree.hpp"
#include "ui/board/canvas_painter.hpp"
#include "ui/explore/exhibits.hpp"
#include "ui/frame/screen.hpp"
#include "ui/kit/gestures.hpp"

namespace queens::ui {
namespace {

void tree_row(const ExhibitPanel& rows, const app::SearchView& view) {
  AppUi& ui = rows.ui;
  const Rect card =
      rows.panel.row(std::clamp(ui.display.height * (is_wide(ui) ? 0.22F : 0.15F), 76.0F, 150.0F));
  paint_card(ui, card);
  const scene::SearchTree tree(box_of(card.inset(gap, gap + 2)), *view.trace, view.first_step,
                               view.last_step);
  CanvasPainter painter(ui);
  tree.paint(painter, view.now);
  paint_line(ui, {card.x + gap, card.y + 3, card.w / 3, 16},
             say("Step {step}", {{"step", with_commas(view.step)}}),
             {.size = 12, .colour = ui.theme.muted, .fixed_size = true});
  Node& surface = ui.declare("tree", "surface", card,
                             say("The search tree, at step {step} of {last}",
                                 {{"step", view.step}, {"last", view.trace->last_step()}}));
  surface.attribute("data-gestures", "sideways");
  const Gesture gesture = ui.state<Gestures>(surface.id).update(ui.event(surface));
  if (gesture.points_along()) ui.send(app::GoToStep{tree.step_under(gesture.at.x)});
}

/// The bars of both methods have one scale, so their lengths compare the whole jobs.
void effort_row(AppUi& ui, Rect row, const app::Effort& effort, int scale) {
  const Rect bar = row.cut_bottom(5);
  label(ui, row.cut_top(row.h / 2), effort.heading, {.size = 13, .bold = true});
  label(ui, row, effort.progress, {.size = 13});
  CanvasPainter painter(ui);
  scene::paint_effort_bar(painter, box_of(bar), effort.done, effort.total, scale);
}

void race_rows(const ExhibitPanel& rows, const app::SearchView& view) {
  AppUi& ui = rows.ui;
  const float height = 2 * line_height(ui, {.size = 13}) + 6;
  Rect area = rows.panel.row(2 * height + gap / 2).inset(4, 0);
  const auto efforts = app::efforts_of(view);
  const int scale = std::max(efforts[0].total, efforts[1].total);
  const Rect picture = area.cut_right(48).cut_bottom(48);
  area.cut_right(gap);
  effort_row(ui, area.cut_top(height), efforts[0], scale);
  effort_row(ui, area.cut_bottom(height), efforts[1], scale);
  paint_thumbnail(ui, picture, view.permutation, rows.view.board.look);
  ui.declare("permutation", "img", picture,
             say("The permutation being tried: {list}", {{"list", formats::write_list(view.permutation)}}));
}

void speed_row(const ExhibitPanel& rows, int speed) {
  const auto& speeds = app::search_speeds;
  Range range{say("Steps a second"), speed, speeds.front(), speeds.back()};
  if (speed > range.least) range.below = *(std::lower_bound(speeds.begin(), speeds.end(), speed) - 1);
  if (speed < range.most) range.above = *std::upper_bound(speeds.begin(), speeds.end(), speed);
  rows.send<app::SetSpeed>(rows.number("speed", range));
}

}  // namespace

void search_panel(const ExhibitPanel& rows) {
  AppUi& ui = rows.ui;
  const auto& view = rows.details<app::SearchView>();
  if (rows.has_controls()) {
    rows.send<app::GoToStep>(rows.scrubber("step", {say("Step"), view.step, view.first_step, view.last_step},
                                           say("Step back"), say("Step forward")));
  }
  tree_row(rows, view);
  race_rows(rows, view);
  if (!rows.full()) return;

  speed_row(rows, view.speed);
  rows.send<app::ResizeSearch>(
      rows.number("size", {say("Size"), view.trace->size(), 1, game::max_trace_size}));
  if (button(ui, "skip", rows.panel.row(),
             {.label = say("Skip to the next solution"), .enabled = view.step < view.last_step}))
    ui.send(app::GoToStep{view.next_solution_step});
  rows.note(
      say("Each fork in the tree is a queen placed, and each dot a solution. For every placement, the "
          "small board tries the next of all permutations instead."));
  rows.panel.heading(say("Show and share steps {first} to {last}",
                         {{"first", with_commas(view.first_step)}, {"last", with_commas(view.last_step)}}));
  const Rect row = rows.panel.row();
  if (button(ui, "from", row.column(0, 3), {.label = say("From here")})) ui.send(app::ShowFromHere{});
  if (button(ui, "to", row.column(1, 3), {.label = say("To here")})) ui.send(app::ShowToHere{});
  const bool cut = view.first_step > 0 || view.last_step < view.trace->last_step();
  if (button(ui, "all-steps", row.column(2, 3), {.label = say("All steps"), .enabled = cut}))
    ui.send(app::Clear{});
}

void search_tool(AppUi& ui, Rect rect, const app::ExploreView& view) {
  play_tool(ui, rect, view, say("Play"));
}

}  // namespace queens::ui
