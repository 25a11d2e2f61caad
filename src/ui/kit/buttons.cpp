#include "ui/kit/buttons.hpp"

#include "ui/kit/text.hpp"

namespace queens::ui {
namespace {

constexpr float switch_width = 54;

void paint_face(Ui& ui, Rect rect, const Button& button, Colour ink) {
  constexpr float icon_size = 22;
  TextStyle style{.bold = true, .colour = ink, .align = Align::centre};
  if (button.face == Face::icon_only) return paint_icon(button.icon, rect.centre(), icon_size, paint(ink));
  if (button.face == Face::stacked && !button.icon.empty()) {
    style.size = 13;
    const Rect room{0, 0, rect.w - 4, rect.h - icon_size - 2};
    const float text = std::max(line_height(ui, style), text_fit(ui, room, button.label, style).height);
    Rect stack = Rect::around(rect.centre(), rect.w - 4, icon_size + 2 + text);
    paint_icon(button.icon, stack.cut_top(icon_size + 2).centre(), icon_size, paint(ink));
    return paint_line(ui, Rect::around(stack.centre(), room.w, room.h), button.label, style);
  }
  float lead = button.icon.empty() ? 0 : icon_size + gap;
  const auto fit = [&] {
    return text_fit(ui, {0, 0, rect.w - label_padding - lead, rect.h}, button.label, style);
  };
  // The icon gives way to words that would be hard to read beside it.
  if (lead > 0 && fit().size < 11) lead = 0;
  const float natural = text_width(ui, button.label, style);
  const TextFit fitted = fit();
  const bool wraps = fitted.height > line_height(ui, style);
  const float width = std::min(rect.w - label_padding, lead + (wraps ? fitted.width : natural) + 1);
  Rect row = Rect::around(rect.centre(), width, rect.h);
  if (lead > 0)
    paint_icon(button.icon, row.cut_left(lead).centre() - ImVec2(gap / 2, 0), icon_size, paint(ink));
  paint_line(ui, row, button.label, style);
}

void paint_button(Ui& ui, Rect rect, const Button& button) {
  const Theme& theme = ui.theme;
  ImDrawList& draw = Ui::draw();
  const bool pressed = button.pressed.value_or(false);
  const bool primary = button.emphasis == Emphasis::primary && button.enabled;
  if (primary || pressed || button.emphasis != Emphasis::quiet) {
    const Colour fill = primary ? theme.accent : pressed ? theme.accent_wash : theme.card;
    draw.AddRectFilled(rect.min(), rect.max(), paint(fill, button.enabled ? 1 : 0.45F), corner_radius);
    const Rect edge = rect.inset(pressed ? 0.5F : 0, pressed ? 0.5F : 0);
    if (!primary)
      draw.AddRect(edge.min(), edge.max(), paint(pressed ? theme.accent : theme.rule), corner_radius, 0,
                   pressed ? 2 : 1);
  }
  const Colour ink = primary ? theme.on_accent : pressed ? theme.accent : theme.ink;
  paint_face(ui, rect, button, button.enabled ? ink : theme.outline);
}

}  // namespace

bool button(Ui& ui, const Id& id, Rect rect, const Button& button) {
  paint_button(ui, rect, button);
  Node& node = ui.declare(id, "button", rect, button.label);
  // A truly disabled button would drop the keyboard's focus after the last Undo.
  if (!button.enabled) node.attribute("aria-disabled", "true");
  if (button.pressed) node.attribute("aria-pressed", *button.pressed ? "true" : "false");
  if (!button.language.empty()) node.attribute("lang", std::string(button.language));
  if (button.face == Face::icon_only) node.attribute("title", button.label);
  const bool pressed = ui.event(node, Event::Kind::activate) != nullptr;
  if (pressed && button.repeats) ui.pin(node);
  return pressed && button.enabled;
}

void link_button(Ui& ui, const Id& id, Rect rect, const Button& button, const std::string& address) {
  paint_button(ui, rect, button);
  ui.declare(id, "link", rect, button.label).attribute("href", address);
}

bool toggle(Ui& ui, const Id& id, Rect rect, std::string_view label, bool on) {
  Node& node = ui.declare(id, "button", rect, label).attribute("aria-pressed", on ? "true" : "false");
  const Rect track = Rect::around(rect.cut_right(switch_width).centre(), 46, 28);
  const ImVec2 knob = track.centre() + ImVec2(on ? 9 : -9, 0);
  ImDrawList& draw = Ui::draw();
  draw.AddRectFilled(track.min(), track.max(), paint(on ? ui.theme.accent : ui.theme.outline), 14);
  draw.AddCircleFilled(knob, 11, paint(on ? ui.theme.on_accent : ui.theme.card));
  if (on) paint_icon(icon::check, knob, 16, paint(ui.theme.accent));
  paint_line(ui, rect.inset(4, 0), label);
  return ui.event(node, Event::Kind::activate) != nullptr;
}

float toggle_width(const Ui& ui, std::string_view label) {
  return text_width(ui, label) + label_padding + switch_width;
}

}  // namespace queens::ui
