#include "ui/frame/screen.hpp"

#include "ui/kit/choice.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/text.hpp"

namespace queens::ui {
namespace {

constexpr float screen_margin = Panel::panel_margin;
constexpr float least_stacked_tool = 52;
constexpr float smallest_status_size = 13;

void mode_switch(AppUi& ui, Rect rect, const app::View& view) {
  const bool counts = view.mode == app::ModeId::count;
  const int tab = static_cast<int>(app::tab_of(view.mode));
  const std::optional<int> chosen =
      // Translators: the three main tabs, which share a phone's width.
      choice(ui, "modes", rect, say("Modes"), {say("Garden"), say("Puzzles"), say("Explore")}, tab);
  if (chosen && !(counts && chosen == tab)) ui.send(app::SwitchMode{static_cast<app::ModeId>(*chosen)});
}

TextStyle detail_style(const Ui& ui, const TextStyle& status) {
  return {.size = std::max(smallest_status_size, status.size - 3),
          .colour = ui.theme.muted,
          .align = status.align};
}

float detail_height(const Ui& ui, const app::View& view, float width, const TextStyle& status) {
  return view.status.detail.empty() ? 0
                                    : text_height(ui, view.status.detail, width, detail_style(ui, status));
}

float status_height(const Ui& ui, const app::View& view, float width, const TextStyle& style) {
  return text_height(ui, view.status.words, width, style) + detail_height(ui, view, width, style);
}

/// What a long status needs once it has shrunk as far as it may.
float smallest_status_height(const Ui& ui, const app::View& view, float width) {
  return status_height(ui, view, width, {.size = smallest_status_size, .bold = is_won(view)});
}

bool offers_replace_panel(const Ui& ui, const ScreenNeeds& needs, float panel_height) {
  return needs.offers && !needs.keeps_panel && panel_height >= ui.control_height();
}

/// What the offers add to the status's height.
float offers_height(const Ui& ui, const ScreenNeeds& needs, float panel_height) {
  return needs.offers && !offers_replace_panel(ui, needs, panel_height) ? ui.control_height() + gap : 0;
}

Face tool_face(Rect rect) {
  return rect.h >= least_stacked_tool ? Face::stacked : rect.w < 90 ? Face::icon_only : Face::beside;
}

float toolbar_height(const Ui& ui, const app::View& view, const ScreenNeeds& needs) {
  if (!needs.toolbar) return 0;
  if (!view.environment.can.play || ui.display.height < 300) return 44;
  return std::max(ui.compact    ? least_stacked_tool
                  : ui.spacious ? 66
                                : 58,
                  34 + line_height(ui, {.size = 13}));
}

ScreenAreas upright_screen(AppUi& ui, const app::View& view, const ScreenNeeds& needs) {
  Rect page = ui.viewport();
  const float whole = page.h;
  const float side = std::max(0.0F, (page.w - 560) / 2);  // On a tablet the controls stay together.
  if (view.environment.can.navigate)
    mode_switch(ui, page.cut_top(ui.control_height() + 12).inset(side + gap, 6), view);

  ScreenAreas areas;
  page.cut_bottom(ui.compact ? 4 : gap);
  areas.toolbar = page.cut_bottom(toolbar_height(ui, view, needs)).inset(side + gap, 0);
  if (needs.toolbar && needs.panel_height > 0) page.cut_bottom(gap / 2);

  const TextStyle style{.size = ui.compact     ? 15.0F
                                : ui.spacious  ? 20.0F
                                : page.w < 360 ? 16.0F
                                               : 17.0F,
                        .align = Align::centre};
  const float line = line_height(ui, style);
  const float least_status =
      std::min(whole / 4, smallest_status_height(ui, view, page.w - 2 * (side + screen_margin)));
  float status = std::clamp(line * static_cast<float>(needs.status_lines), least_status, whole / 4);
  const float least_stage = std::min(page.w, whole * needs.least_stage);
  const float panel = std::clamp(page.h - status - least_stage,
                                 std::min(needs.panel_height, ui.control_height() + gap), needs.panel_height);
  // Height that a square stage does not need goes first to the status, and then to the water.
  status += std::clamp(page.h - status - panel - page.w, 0.0F, 1.5F * line);
  status = std::max(status, least_status + offers_height(ui, needs, panel));
  // With no panel to stand in for, a hint's buttons have their room kept, unless the frame is very short.
  const app::Capabilities& can = view.environment.can;
  if (has_hints(view) && can.play && can.hint && panel < ui.control_height() && whole >= 400) {
    status =
        std::max(status, 3 * line_height(ui, {.size = smallest_status_size}) + ui.control_height() + gap);
  }

  areas.panel = page.cut_bottom(ui.steady("panel", panel)).inset(side, 0);
  areas.panel.x -= screen_margin - gap;
  areas.panel.w += 2 * (screen_margin - gap);
  Rect words = page.cut_bottom(ui.steady("status", status)).inset(side + gap, 0);
  place_offers(ui, needs, areas, words);
  status_line(ui, words.inset(screen_margin - gap, 0), view, style);
  areas.stage = page;
  return areas;
}

/// The status and the toolbar come first, so that they stay put whatever the panel holds.
ScreenAreas roomy_screen(AppUi& ui, const app::View& view, const ScreenNeeds& needs) {
  constexpr float edge = 16;
  Rect page = ui.viewport().inset(edge, edge);
  const float widest = std::max(320.0F, std::min(440 * ui.display.text_scale, page.w / 2));
  const float side_width = std::clamp(page.w - page.h, 320.0F, widest);
  page = page.inset(std::max(0.0F, (page.w - side_width - page.h * 1.25F) / 2), 0);
  Rect side = page.cut_right(side_width);
  page.cut_right(edge / 2);

  const TextStyle title{.size = 26, .bold = true};
  if (ui.spacious)
    paint_line(ui, side.cut_top(line_height(ui, title) + gap).inset(screen_margin + 4, 0), "Queens Garden",
               title);
  if (view.environment.can.navigate)
    mode_switch(ui, side.cut_top(ui.control_height()).inset(screen_margin, 0), view);

  const TextStyle style{.size = ui.spacious ? 20.0F : 18.0F};
  const float lines =
      line_height(ui, style) * static_cast<float>(has_hints(view) ? 4 : needs.status_lines + 1);
  const float status = lines + 2 * gap + (has_hints(view) ? ui.control_height() + gap : 0);
  Rect words = side.cut_top(std::min(status, side.h * 0.4F)).inset(screen_margin, gap / 2);
  ScreenAreas areas{.stage = page};
  place_offers(ui, needs, areas, words);
  status_line(ui, words.inset(4, 0), view, style);
  areas.toolbar = side.cut_top(toolbar_height(ui, view, needs)).inset(screen_margin, 0);
  side.cut_top(gap);
  areas.panel = side;
  return areas;
}

ScreenAreas wide_screen(AppUi& ui, const app::View& view, const ScreenNeeds& needs) {
  Rect page = ui.viewport().inset(4, 4);
  // A small frame with no panel keeps only three tools, and gives the width to the board.
  const bool slim = ui.compact && needs.panel_height == 0 && page.w - 264 < page.h * 0.75F;
  const float least_side = slim ? 168 : std::min(ui.compact ? 280.0F : 308.0F, page.w * 0.6F);
  const float side_width = std::clamp(
      page.w - page.h, least_side, std::max(least_side, std::min(400 * ui.display.text_scale, page.w / 2)));
  page = page.inset(std::max(0.0F, (page.w - side_width - page.h * 1.1F) / 2), 0);
  Rect side = page.cut_right(side_width);
  if (view.environment.can.navigate)
    mode_switch(ui, side.cut_top(ui.control_height()).inset(screen_margin, 0), view);

  const TextStyle style{.size = 15};
  const float bar = toolbar_height(ui, view, needs);
  const float line = line_height(ui, style);
  const float free = std::max(0.0F, side.h - bar - gap);
  const float least_status =
      std::min(free, std::max(line * static_cast<float>(needs.status_lines),
                              smallest_status_height(ui, view, side.w - 2 * (screen_margin + 4)) +
                                  offers_height(ui, needs, needs.panel_height)));
  const float panel = ui.steady("panel", std::min(needs.panel_height, free - least_status));
  // In a tall frame the words and the buttons stay together, in the middle.
  const float status = ui.steady(
      "status", ui.compact ? std::min(free - panel, std::max(least_status, 9 * line)) : free - panel);
  side.cut_top((free - status - panel) / 2);

  Rect words = side.cut_top(status).inset(screen_margin, 0);
  ScreenAreas areas{.stage = page, .panel = side.cut_top(panel)};
  place_offers(ui, needs, areas, words);
  status_line(ui, words.inset(4, 0), view, style);
  side.cut_top(gap / 2);
  areas.toolbar = side.cut_top(bar).inset(screen_margin, 0);
  return areas;
}

}  // namespace

void status_line(AppUi& ui, Rect rect, const app::View& view, TextStyle style) {
  if (ui.covered) return;  // The sheet has it.
  if (is_won(view)) {
    style.bold = true;
    style.colour = ui.theme.accent;
  }
  while (style.size > smallest_status_size && status_height(ui, view, rect.w, style) > rect.h) --style.size;
  const app::Status& status = view.status;
  const std::string whole = status.detail.empty() ? status.words : cat(status.words, '\n', status.detail);
  const float height = status_height(ui, view, rect.w, style);
  if (status.detail.empty() || height > rect.h) {
    paragraph(ui, rect, whole, style, "status");
    return;
  }
  rect = Rect::around(rect.centre(), rect.w, height);
  const Rect detail = rect.cut_bottom(detail_height(ui, view, rect.w, style));
  Node& words = paragraph(ui, rect, status.words, style, "status");
  // The detail is spoken with the status, unless the browser draws that and so would show it twice.
  const bool painted = words.attributes.empty();
  if (painted) words.label = whole;
  paragraph(ui, detail, status.detail, detail_style(ui, style), painted ? "decoration" : "text");
}

void place_offers(const Ui& ui, const ScreenNeeds& needs, ScreenAreas& areas, Rect& status) {
  if (!needs.offers) return;
  if (offers_replace_panel(ui, needs, areas.panel.h)) status.h += std::exchange(areas.panel.h, 0);
  areas.offers = status.cut_bottom(ui.control_height() + gap).inset(0, gap / 2);
}

bool is_roomy(const Ui& ui) {
  return is_wide(ui) && !ui.compact &&
         ui.display.height >= 520 * std::max(1.0F, 0.75F * ui.display.text_scale);
}

bool is_wide(const Ui& ui) {
  return ui.display.width > ui.display.height * 1.2F;
}

ScreenAreas begin_screen(AppUi& ui, const app::View& view, const ScreenNeeds& needs) {
  if (is_roomy(ui)) return roomy_screen(ui, view, needs);
  return is_wide(ui) ? wide_screen(ui, view, needs) : upright_screen(ui, view, needs);
}

bool tool(AppUi& ui, const Id& id, Rect rect, Button shown) {
  shown.face = tool_face(rect);
  return button(ui, id, rect, shown);
}

std::string full_page_address(const app::View& view) {
  return cat(view.environment.page, '#', view.link);
}

void more_tool(AppUi& ui, Rect rect, const app::View& view) {
  if (view.environment.can.navigate) {
    // Translators: the button that opens the menu.
    if (tool(ui, "more", rect, {.label = say("More"), .icon = icon::more}))
      ui.send(app::ShowSheet{app::SheetId::more});
    return;
  }
  const bool roomy = rect.w >= 200;
  Button open{.label = roomy ? say("Open in Queens Garden") : say("Open"),
              .icon = icon::open,
              .emphasis = roomy ? Emphasis::quiet : Emphasis::plain};
  if (!view.environment.can.open_links) {
    if (tool(ui, "open", rect, open)) ui.send(app::ShowSheet{app::SheetId::address});
    return;
  }
  open.face = tool_face(rect);
  link_button(ui, "open", rect, open, full_page_address(view));
}

void game_toolbar(AppUi& ui, Rect rect, const app::View& view, bool can_clear) {
  if (!view.environment.can.play) return more_tool(ui, rect, view);
  // A very small frame keeps the three tools that matter most, at a size that a finger can press.
  const bool all = rect.w >= 5 * 44 + 4 * 4;
  const bool hints = view.environment.can.hint;
  const int count = (all ? 4 : 2) + (hints ? 1 : 0);
  int next = 0;
  const auto slot = [&] { return rect.column(next++, count, rect.w < 300 ? 4 : 6); };
  if (tool(ui, "undo", slot(), {.label = say("Undo"), .icon = icon::undo, .enabled = view.can_undo}))
    ui.send(app::Undo{});
  if (all && tool(ui, "redo", slot(), {.label = say("Redo"), .icon = icon::redo, .enabled = view.can_redo}))
    ui.send(app::Redo{});
  if (hints &&
      (tool(ui, "hint", slot(), {.label = say("Hint"), .icon = icon::hint, .emphasis = Emphasis::primary}) ||
       ui.key("h")))
    ui.send(app::AskHint{});
  if (all && tool(ui, "clear", slot(), {.label = say("Clear"), .icon = icon::clear, .enabled = can_clear}))
    ui.send(app::Clear{});
  more_tool(ui, slot(), view);
}

}  // namespace queens::ui
