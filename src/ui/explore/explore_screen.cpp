#include <array>

#include "app/board_link.hpp"
#include "app/mode.hpp"
#include "ui/board/board.hpp"
#include "ui/explore/exhibits.hpp"
#include "ui/frame/screen.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

constexpr Icon sprout_icon = "M 12 21 L 12 11 M 12 14 L 6 13 L 4 7 L 10 8 Z M 12 11 L 14 5 L 20 4 L 18 10 Z";
constexpr Icon sliders_icon = "M 4 7 L 20 7 M 9 4 L 9 10 M 4 17 L 20 17 M 15 14 L 15 20";
constexpr Icon export_icon = "M 5 14 L 5 21 L 19 21 L 19 14 M 8 11 L 12 15 L 16 11 M 12 3 L 12 15";

struct ExhibitScreen {
  std::string_view name;
  void (*panel)(const ExhibitPanel&);
};

/// By app::ExhibitId.
constexpr std::array<ExhibitScreen, 4> exhibit_screens{{{"Check", check_panel},
                                                        {"Constructions", constructions_panel},
                                                        {"Solutions", solutions_panel},
                                                        {"Search", search_panel}}};

const app::ExploreView& explore_of(const app::View& view) {
  return std::get<app::ExploreView>(view.screen);
}

const ExhibitScreen& screen_of(const app::ExploreView& explore) {
  return exhibit_screens[static_cast<std::size_t>(explore.exhibit)];
}

/// The height that the panel asks for. A construction's notes grow and shrink with every press of a stepper,
/// so its panel keeps the most that it has needed, and the stepper stays under the finger.
float steady_height(AppUi& ui, const app::ExploreView& explore) {
  const float needed = Panel::content_height(ui, screen_of(explore).name);
  if (explore.exhibit != app::ExhibitId::constructions) return needed;
  auto& most = ui.state<ImVec2>("constructions");
  most = {ui.display.width, most.x == ui.display.width ? std::max(most.y, needed) : 0};
  return std::max(most.y, needed);
}

void exhibit_switch(AppUi& ui, Rect rect, const app::ExploreView& explore) {
  const auto& all = exhibit_screens;
  const std::optional<int> chosen =
      choice(ui, rect, "Views", {all[0].name, all[1].name, all[2].name, all[3].name},
             static_cast<int>(explore.exhibit));
  if (chosen) ui.send(app::ShowExhibit{static_cast<app::ExhibitId>(*chosen)});
}

/// The middle of the toolbar: the one thing that each view does most.
void exhibit_tool(AppUi& ui, Rect rect, const app::ExploreView& explore) {
  if (explore.exhibit == app::ExhibitId::check) {
    if (tool(ui, rect, {.label = "Clear", .icon = icon::clear})) ui.send(app::Clear{});
  } else if (explore.exhibit == app::ExhibitId::solutions) {
    if (tool(ui, rect, {.label = "Export", .icon = export_icon}))
      ui.send(app::ShowSheet{app::SheetId::explore_export});
  } else {
    const std::string_view start = explore.exhibit == app::ExhibitId::search ? "Play" : "Draw";
    const Button play{.label = std::string(explore.playing ? "Pause" : start),
                      .icon = explore.playing ? icon::pause : icon::play,
                      .emphasis = Emphasis::primary,
                      .key = "play"};
    if (tool(ui, rect, play)) ui.send(app::TogglePlay{});
  }
}

void garden_tool(AppUi& ui, Rect rect, const app::View& view) {
  const std::optional<Placement>& placement = explore_of(view).placement;
  Button look{.label = "To garden", .icon = sprout_icon, .enabled = placement.has_value()};
  if (placement && ui.compact && view.environment.can.open_links) {
    // A frame has no mode switch to come back by, so it keeps its figure and opens a tab.
    look.face = rect.h > 44 ? Face::stacked : Face::icon_only;
    link_button(ui, rect, look, cat(view.environment.page, '#', app::link_to(*placement).write()));
  } else if (tool(ui, rect, look) && placement) {
    ui.send(app::OpenInGarden{*placement});
  }
}

void explore_toolbar(AppUi& ui, Rect rect, const app::View& view) {
  if (!view.environment.can.play) return more_tool(ui, rect, view);
  const auto slot = [rect](int index) { return rect.column(index, 5, rect.w < 300 ? 4 : 6); };
  if (tool(ui, slot(0), {.label = "Undo", .icon = icon::undo, .enabled = view.can_undo}))
    ui.send(app::Undo{});
  if (ui.compact) {
    if (tool(ui, slot(1), {.label = "Options", .icon = sliders_icon}))
      ui.send(app::ShowSheet{app::SheetId::explore_options});
  } else if (tool(ui, slot(1), {.label = "Redo", .icon = icon::redo, .enabled = view.can_redo})) {
    ui.send(app::Redo{});
  }
  exhibit_tool(ui, slot(2), explore_of(view));
  garden_tool(ui, slot(3), view);
  more_tool(ui, slot(4), view);
}

}  // namespace

void explore_screen(AppUi& ui, const app::View& view) {
  const app::ExploreView& explore = explore_of(view);
  const ExhibitScreen& screen = screen_of(explore);
  const bool interactive = view.environment.can.play;
  // A phone on its side has no height to spare above the board.
  const bool switch_above = !ui.compact && (!is_wide(ui) || ui.display.height >= 520);
  const float switch_height = switch_above ? ui.control_height() + 6 : 0;
  // A larger board comes with a row of zoom buttons.
  const float stage_share = explore.board.n > 0 && explore.board.n <= 8 ? 0.36F : 0.43F;
  ScreenAreas areas =
      begin_screen(ui, view,
                   {.panel_height = steady_height(ui, explore),
                    .least_stage = ui.compact ? std::clamp(170 / ui.display.height, 0.3F, 0.45F)
                                              : stage_share + switch_height / ui.display.height,
                    .status_lines = explore.exhibit == app::ExhibitId::constructions ? 3 : 2});
  if (switch_above) {
    Rect row = areas.stage.cut_top(switch_height);
    exhibit_switch(ui, row.cut_top(ui.control_height()).inset(std::max(0.0F, (row.w - 560) / 2) + gap, 0),
                   explore);
  }
  if (explore.board.n > 0) {
    board(ui, areas.stage, explore.board,
          {.interactive = interactive && explore.exhibit != app::ExhibitId::search})
        .send(ui);
  } else {
    figure_plot(ui, areas.stage, explore, interactive);
  }
  {
    Panel panel(ui, areas.panel, screen.name);
    if (!ui.compact && !switch_above) exhibit_switch(ui, panel.row(), explore);
    screen.panel({ui, panel, explore,
                  !interactive ? Detail::read_only
                  : ui.compact ? Detail::brief
                               : Detail::full});
  }
  explore_toolbar(ui, areas.toolbar, view);
}

void explore_options(AppUi& /*ui*/, Panel& /*more*/, const app::View& /*view*/) {}

void explore_sheet(AppUi& ui, const app::View& view) {
  if (view.sheet == app::SheetId::explore_export) export_sheet(ui, view);
  if (view.sheet != app::SheetId::explore_options) return;
  Sheet sheet(ui, view, "Options");
  screen_of(explore_of(view)).panel({ui, *sheet, explore_of(view), Detail::full});
}

}  // namespace queens::ui
