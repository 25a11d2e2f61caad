#include "ui/garden/parts.hpp"

// The large view, for a projector or for sunlight: no mode switch, the board as big as it can be, the status
// in big bold letters, and black against white.
namespace queens::ui {
namespace {

Theme with_full_contrast(Theme theme) {
  const bool dark = scene::is_dark(theme.page);
  const Colour paper = dark ? 0x000000 : 0xffffff;
  const Colour ink = dark ? 0xffffff : 0x000000;
  theme.page = theme.card = theme.water = theme.sand = theme.stone = theme.mown = theme.casing = paper;
  theme.ink = theme.muted = theme.rule = theme.contour = theme.stone_edge = ink;
  theme.lawn = dark ? 0x1d3a27 : 0xc9e8b8;
  theme.backdrop = false;
  return theme;
}

}  // namespace

ScreenAreas begin_large_screen(AppUi& ui, const app::View& view, const ScreenNeeds& needs) {
  ui.theme = with_full_contrast(ui.theme);
  Rect page = ui.viewport();
  Ui::draw().AddRectFilled(page.min(), page.max(), paint(ui.theme.page));
  const bool wide = is_wide(ui);
  const float least_side = std::min(280.0F, page.w * 0.6F);
  Rect side = wide ? page.cut_right(std::clamp(page.w - page.h, least_side, std::max(least_side, page.w / 2)))
                   : page.cut_bottom(std::max(page.h - page.w, std::min(page.h * 0.6F, 200.0F)));
  const float growth = std::clamp(std::min(side.w / 340, side.h / 380), 1.0F, 2.0F);
  ui.display.text_scale = std::max(ui.display.text_scale, growth);

  side = side.inset(gap * (growth - 1), gap * (growth - 1));
  side.cut_bottom(gap);
  ScreenAreas areas{.stage = page};
  areas.toolbar = side.cut_bottom(side.h < 180 ? 44 : 34 + line_height(ui, {.size = 13}) + 6 * growth)
                      .inset(Panel::panel_margin, 0);
  side.cut_bottom(gap / 2);
  areas.panel = side.cut_bottom(
      ui.steady("panel", std::min(needs.panel_height, std::max(side.h / 2, ui.control_height() + gap))));
  Rect words = side.inset(Panel::panel_margin, 0);
  place_offers(ui, needs, areas, words);
  status_line(ui, words.inset(4, gap / 2), view,
              {.size = 26, .bold = true, .align = wide ? Align::left : Align::centre});
  return areas;
}

}  // namespace queens::ui
