#include "ui/frame/sheet.hpp"

#include "ui/frame/screen.hpp"
#include "ui/kit/buttons.hpp"

namespace queens::ui {

Sheet::Sheet(AppUi& ui, const app::View& view, std::string_view title, float rows_height,
             CornerButton corner) {
  const Id id("sheet", static_cast<int>(view.sheet));
  const Rect page = ui.viewport();
  const bool wide = is_wide(ui);
  const float width = std::min(page.w - (wide ? 2 * gap : 0), wide ? 420 * ui.display.text_scale : 560);
  const float header = ui.control_height() + gap;
  const TextStyle notice_style{.size = 15, .bold = true, .colour = ui.theme.accent, .align = Align::centre};
  const float notice =
      has_notice(view)
          ? std::min(page.h / 4, text_height(ui, view.status.words, width - 32, notice_style) + gap)
          : 0;
  const float rows = rows_height > 0 ? rows_height : Panel::needed_height(ui, id) + notice;
  const float height = ui.steady(id, std::min(page.h - 2 * gap, header + rows + gap));
  Rect card = Rect::around(page.centre(), width, height);
  if (wide) card.x = std::min(page.w - gap, page.centre().x + page.h * 0.55F + 220) - width;
  card.x = std::max(card.x, 0.0F);
  if (!wide) card.y = page.h - height;

  ImDrawList& draw = Ui::draw();
  draw.AddRectFilled(page.min(), page.max(), paint(0x04121a, 0.45F));
  const ImDrawFlags corners = wide ? ImDrawFlags_RoundCornersAll : ImDrawFlags_RoundCornersTop;
  draw.AddRectFilled(card.min(), card.max(), paint(ui.theme.page), 20, corners);
  draw.AddRect(card.min(), card.max(), paint(ui.theme.outline, 0.6F), 20, corners);

  bool closing = ui.event(ui.declare("backdrop", "backdrop", page, ""), Event::Kind::activate) != nullptr ||
                 ui.key("Escape");
  // The one status line stays alive for screen readers, and is shown here while it holds a notice.
  Rect inside = card;
  inside.cut_bottom(gap);
  const Rect foot = inside.cut_bottom(notice).inset(16, 0);
  if (has_notice(view)) {
    paragraph(ui, foot, view.status.words, notice_style, "status");
  } else {
    ui.declare("status", "status", {0, 0, 1, 1}, view.status.words);
  }

  dialog_.emplace(ui, id, "dialog", card, title);
  Rect top = inside.cut_top(header).inset(gap, gap / 2);
  const Rect close = top.cut_right(top.h);
  const Rect beside_close = top.cut_right(corner != nullptr ? top.h : 0);
  if (view.menu != app::SheetId::none &&
      button(
          ui, "back", top.cut_left(top.h),
          {.label = say("Back"), .icon = icon::left, .emphasis = Emphasis::quiet, .face = Face::icon_only}))
    ui.send(app::ShowSheet{view.menu});
  label(ui, top.inset(gap, 0), title, {.size = 20, .bold = true}, "heading");
  if (corner != nullptr) corner(ui, beside_close);
  closing |= button(
      ui, "close", close,
      {.label = say("Close"), .icon = icon::close, .emphasis = Emphasis::quiet, .face = Face::icon_only});
  if (closing) ui.send(app::ShowSheet{});
  panel_.emplace(ui, id, inside, title, true);
}

}  // namespace queens::ui
