#include "ui/kit/panel.hpp"

#include "queens/text.hpp"
#include "queens/words.hpp"
#include "ui/kit/buttons.hpp"

namespace queens::ui {

namespace {

constexpr float page_button_side = 44;

}  // namespace

Panel::Panel(Ui& ui, const Id& id, Rect rect, std::string_view label, bool in_sheet)
    : ui_(ui),
      memory_(ui.state<Memory>(id.text())),
      paged_(!ui.takes_gestures && !in_sheet && ui.steady(Id(id, "rows"), memory_.height) > rect.h + 1),
      rect_{rect.x, rect.y, rect.w - (paged_ ? page_button_side - 4 : 0), rect.h},
      node_(ui.declare(id, "scroller", rect_, label)),
      used_(gap / 2) {
  if (const Event* scrolled = ui.event(node_, Event::Kind::scroll)) memory_.offset = scrolled->at.y;
  if (!ui.pinned()) {
    memory_.lead = 0;
    memory_.offset = std::clamp(memory_.offset, 0.0F, std::max(0.0F, memory_.height - rect.h));
  }
  used_ += memory_.lead;
  ui.push(node_, memory_.offset);
  push_clip(rect);
}

Panel::~Panel() {
  const float rows = used_ - memory_.lead - gap / 2;
  if (rows != memory_.height) ui_.unsettle();
  memory_.height = rows;
  follow_pin();
  // Rows that go from under a pinned button leave blank space, or the browser would scroll back.
  const float height = std::max(rows + memory_.lead, memory_.offset > 0 ? memory_.offset + rect_.h : 0);
  node_.scroll = {height, memory_.offset, memory_.jumps};
  if (paged_) {
    node_.css("overflow", "hidden");
  } else if (height > rect_.h + 1) {
    node_.attribute("tabindex", "0");
    paint_scroll_signs(height);
  }
  Ui::draw().PopClipRect();
  ui_.pop();
  if (paged_) page_button();
}

void Panel::follow_pin() {
  const float drift = ui_.take_drift(node_);
  if (std::abs(drift) < 0.5F) return;
  const float scrolled = memory_.offset - memory_.lead + drift;
  const float lead = std::max(0.0F, -scrolled);
  ui_.shift_pin(lead - std::exchange(memory_.lead, lead));
  memory_.offset = std::max(0.0F, scrolled);
  ++memory_.jumps;
  ui_.unsettle();
}

/// Phones hide their scroll bars, and a cut that falls between two rows would look like the end.
void Panel::paint_scroll_signs(float height) const {
  ImDrawList& draw = Ui::draw();
  if (memory_.offset + rect_.h < height - gap) {
    const Rect foot = Rect(rect_).cut_bottom(std::min(28.0F, rect_.h / 4));
    const ImU32 clear = paint(ui_.theme.page, 0);
    const ImU32 solid = paint(ui_.theme.page);
    draw.AddRectFilledMultiColor(foot.min(), foot.max(), clear, clear, solid, solid);
    paint_icon(icon::down, {foot.centre().x, foot.max().y - 6}, 18, paint(ui_.theme.muted));
  }
  const float share = rect_.h / height;
  const Rect thumb{rect_.max().x - 7, rect_.y + memory_.offset * share, 4, rect_.h * share};
  draw.AddRectFilled(thumb.min(), thumb.max(), paint(ui_.theme.outline), 2);
}

void Panel::page_button() {
  const bool at_end = memory_.offset >= memory_.height - rect_.h - 1;
  const Rect rect{rect_.max().x - gap, rect_.max().y - page_button_side - gap / 2, page_button_side,
                  page_button_side};
  if (!button(ui_, "page", rect,
              {.label = at_end ? say("Back to the top") : say("Show more"),
               .icon = at_end ? icon::up : icon::down,
               .face = Face::icon_only}))
    return;
  // Pages overlap, so that a control that one cuts in two is whole on another.
  memory_.offset =
      at_end ? 0 : memory_.offset + std::max(rect_.h - ui_.control_height(), ui_.control_height() + gap);
  ++memory_.jumps;
  ui_.unsettle();
}

float Panel::needed_height(Ui& ui, const Id& id) {
  // A panel with no height is not drawn, and so would never be measured.
  return std::max(1.0F, ui.state<Memory>(id.text()).height);
}

Rect Panel::row(float height) {
  const Rect row{rect_.x + panel_margin, rect_.y + used_ - memory_.offset, width(), height};
  used_ += height + gap;
  return row;
}

void Panel::reveal(Rect part) {
  memory_.offset += std::min(part.y - rect_.y, std::max(0.0F, part.max().y - rect_.max().y));
  ++memory_.jumps;
  ui_.unsettle();
}

void Panel::heading(std::string_view text) {
  const TextStyle style{.size = 14, .bold = true, .colour = ui_.theme.muted};
  if (used_ > gap) used_ += gap;
  ui::paragraph(ui_, row(text_height(ui_, text, width() - gap, style)).inset(4, 0), text, style, "heading");
}

void Panel::paragraph(std::string_view text, const TextStyle& style) {
  ui::paragraph(ui_, row(text_height(ui_, text, width() - gap, style)).inset(4, 0), text, style);
}

}  // namespace queens::ui
