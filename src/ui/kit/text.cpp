#include "ui/kit/text.hpp"

#include "queens/text.hpp"
#include "ui/kit/browser_text.hpp"
#include "ui/kit/type.hpp"

namespace queens::ui {
namespace {

/// The lines of a wrapped label stand closer than a paragraph's.
constexpr float label_leading = 0.9F;

/// Text as it will be painted.
struct Setting {
  Type type;
  std::vector<std::string_view> lines;
  float leading = 1;

  [[nodiscard]] float step() const { return std::round(type.line * leading); }
  [[nodiscard]] float height() const { return step() * static_cast<float>(lines.size() - 1) + type.line; }
  [[nodiscard]] float width() const {
    float widest = 0;
    for (const std::string_view line : lines) widest = std::max(widest, type.width_of(line));
    return widest;
  }
};

Type type_of(const Ui& ui, const TextStyle& style) {
  return {ui, style.bold, line_height(ui, style)};
}

Setting as_label(Type type, std::string_view text, float width) {
  return {type, type.lines_of(text, width, false), label_leading};
}

/// The largest setting of a few words that fits.
Setting fitted_label(const Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  Type type = type_of(ui, style);
  const float full = type.line;
  const float natural = type.width_of(text);
  const float single = natural <= rect.w ? full : std::max(4.0F, std::floor(full * rect.w / natural));
  if (!style.fixed_size && single < std::max(0.75F * full, std::min(full, 15.0F))) {
    for (type.line = std::max(single + 1, std::floor(0.9F * full)); type.line > single; --type.line) {
      Setting wrapped = as_label(type, text, rect.w);
      if (wrapped.height() <= rect.h - 2 && wrapped.width() <= rect.w) return wrapped;
    }
  }
  type.line = single;
  return {type, {text}};
}

/// Tells a test what was painted, and where.
void note_text(Ui& ui, Rect box, std::string_view text, const Type& type, const TextStyle& style, bool cut) {
  if (!is_proofread()) return;
  const Unmirrored on_canvas;
  ui.declare("painted", "painted", box, text)
      .attribute("data-size", decimal(type.em()))
      .attribute("data-wanted", decimal(type_of(ui, style).em()))
      .attribute("data-cut", cut ? "true" : "false");
}

void paint_setting(Ui& ui, Rect rect, float top, const Setting& setting, std::string_view text,
                   const TextStyle& style, bool cut = false) {
  const Align side = style.align == Align::left && is_mirrored() ? Align::right : style.align;
  rect = placed(rect);
  for (const std::string_view line : setting.lines) {
    const float width = setting.type.width_of(line);
    const Rect box{rect.x + (rect.w - width) * static_cast<float>(side) / 2, top, width, setting.type.line};
    top += setting.step();
    if (line.empty()) continue;
    setting.type.draw(box, line, text, style.colour.value_or(ui.theme.ink));
    note_text(ui, box, text, setting.type, style, cut);
  }
}

}  // namespace

float line_height(const Ui& ui, const TextStyle& style) {
  const float em = style.fixed_size ? style.size : style.size * ui.display.text_scale;
  return std::max(4.0F, std::round(em * line_per_em));
}

float text_width(const Ui& ui, std::string_view text, const TextStyle& style) {
  return type_of(ui, style).width_of(text);
}

float text_height(const Ui& ui, std::string_view text, float width, const TextStyle& style) {
  const Type type = type_of(ui, style);
  return static_cast<float>(type.lines_of(text, width).size()) * type.line;
}

TextFit text_fit(const Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  const Setting setting = fitted_label(ui, rect, text, style);
  return {setting.type.em(), setting.width(), setting.height()};
}

void paint_line(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  const Setting setting = fitted_label(ui, rect, text, style);
  paint_setting(ui, rect, rect.centre().y - setting.height() / 2, setting, text, style);
}

void paint_cut_line(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  const Type least{ui, style.bold, std::floor(std::min(12.0F, 0.75F * style.size * line_per_em))};
  if (least.width_of(text) <= rect.w || fitted_label(ui, rect, text, style).type.line >= least.line)
    return paint_line(ui, rect, text, style);
  const std::string cut = cat(least.lines_of(text, rect.w - least.width_of("…")).front(), "…");
  paint_setting(ui, rect, rect.centre().y - least.line / 2, {least, {cut}}, text, style, true);
}

std::string css_colour(Colour colour) {
  return cat("rgb(", colour >> 16 & 255, ' ', colour >> 8 & 255, ' ', colour & 255, ')');
}

Node& browser_draws(Ui& ui, Node& node, const TextStyle& style) {
  constexpr const char* sides[] = {"start", "center", "right"};
  return node.css("color", css_colour(style.colour.value_or(ui.theme.ink)))
      .css("font-size", cat(decimal(type_of(ui, style).em()), "px"))
      .css("font-weight", style.bold ? "700" : "500")
      .css("text-align", sides[static_cast<int>(style.align)]);
}

Node& paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style, std::string_view kind) {
  Node& node = ui.declare("words", kind, rect, text);
  Setting setting{type_of(ui, style), {}};
  setting.lines = setting.type.lines_of(text, rect.w);
  const float least = std::round(12 * ui.display.text_scale * line_per_em);
  while (setting.height() > rect.h + 1 && setting.type.line > least) {
    --setting.type.line;
    setting.lines = setting.type.lines_of(text, rect.w);
  }
  if (setting.height() > rect.h + 1) {
    note_text(ui, placed(rect), text, setting.type, style, true);
    return browser_draws(ui, node, style).attribute("tabindex", "0").attribute("data-scrolls", "");
  }
  paint_setting(ui, rect, rect.y + std::floor(std::max(0.0F, rect.h - setting.height()) / 2), setting, text,
                style);
  return node;
}

Node& label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style, std::string_view kind) {
  Node& node = ui.declare("words", kind, rect, text);
  paint_cut_line(ui, rect, text, style);
  return node;
}

}  // namespace queens::ui
