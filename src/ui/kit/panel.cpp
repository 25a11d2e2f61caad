#include "ui/kit/panel.hpp"

#include "queens/text.hpp"

namespace queens::ui {

Panel::Panel(Ui& ui, Rect rect, std::string_view label)
    : ui_(ui),
      rect_(rect),
      node_(ui.declare("scroller", rect, label)),
      memory_(ui.state<Memory>(label)),
      used_(gap / 2) {
  if (const Event* scrolled = ui.event(node_, Event::Kind::scroll)) memory_.offset = scrolled->at.y;
  memory_.offset = std::clamp(memory_.offset, 0.0F, std::max(0.0F, memory_.height - rect.h));
  ui.push(node_, rect.min() - ImVec2(0, memory_.offset));
  Ui::draw().PushClipRect(rect.min(), rect.max(), true);
}

Panel::~Panel() {
  const float height = used_ - gap / 2;
  if (height != memory_.height) ui_.unsettle();
  memory_.height = height;
  node_.value = cat(decimal(height), ' ', decimal(memory_.offset), ' ', memory_.jumps);
  if (height > rect_.h + 1) {
    node_.attribute("tabindex", "0");
    // Phones hide their scroll bars, and nothing else would say that there is more below.
    const float share = rect_.h / height;
    const Rect thumb{rect_.max().x - 7, rect_.y + memory_.offset * share, 4, rect_.h * share};
    Ui::draw().AddRectFilled(thumb.min(), thumb.max(), paint(ui_.theme.outline), 2);
  }
  Ui::draw().PopClipRect();
  ui_.pop();
}

float Panel::content_height(Ui& ui, std::string_view label) {
  return ui.state<Memory>(label).height;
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
  label(ui_, row(line_height(ui_, style)).inset(4, 0), text, style, "heading");
}

void Panel::paragraph(std::string_view text, const TextStyle& style) {
  ui::paragraph(ui_, row(text_height(ui_, text, width() - gap, style)).inset(4, 0), text, style);
}

}  // namespace queens::ui
