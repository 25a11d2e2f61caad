#include "ui/kit/text.hpp"

#include <bit>
#include <cfloat>

#include "queens/text.hpp"

namespace queens::ui {
namespace {

/// ImGui sizes a font by its line, and CSS by its em. Nunito's line is this many ems.
constexpr float line_per_em = 1.364F;

ImFont& font_of(const Ui& ui, const TextStyle& style) {
  return style.bold ? *ui.bold : *ui.regular;
}

float em_of(const Ui& ui, const TextStyle& style) {
  return style.fixed_size ? style.size : style.size * ui.display.text_scale;
}

bool font_covers(ImFont& font, std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead == '\n' || (lead >= ' ' && lead <= '~')) continue;
    // The font's other characters take two or three bytes of UTF-8.
    const int bytes = std::countl_one(lead);
    if (bytes < 2 || bytes > 3 || at + bytes - 1 > text.size()) return false;
    unsigned code = lead & (0x7FU >> bytes);
    for (int more = 1; more < bytes; ++more) code = code << 6 | (text[at++] & 0x3F);
    if (!font.IsGlyphInFont(static_cast<ImWchar>(code))) return false;
  }
  return true;
}

/// The last place up to `limit` where a line may end. ImGui alone would cut "1,846" after its comma, and
/// "4 × 4" or "2x + 1" at a sign.
std::size_t good_break(std::string_view text, std::size_t limit) {
  const auto at_sign = [&](std::size_t space) {
    const std::initializer_list<std::string_view> signs = {"+", "−", "×", "="};
    return std::any_of(signs.begin(), signs.end(), [&](std::string_view sign) {
      return text.substr(0, space).ends_with(sign) || text.substr(space + 1).starts_with(sign);
    });
  };
  const std::size_t last = text.rfind(' ', limit);
  if (last == std::string_view::npos || last == 0) return limit;
  std::size_t space = last;
  while (space != std::string_view::npos && space > 0 && at_sign(space)) space = text.rfind(' ', space - 1);
  return space == std::string_view::npos || space == 0 ? last : space;
}

std::vector<std::string_view> wrapped_lines(const Ui& ui, std::string_view text, float width,
                                            const TextStyle& style) {
  std::vector<std::string_view> lines;
  for (std::string_view rest : split(text, '\n')) {
    do {
      const char* end = rest.data() + rest.size();
      const char* cut =
          font_of(ui, style).CalcWordWrapPosition(line_height(ui, style), rest.data(), end, width);
      if (cut < end) cut = rest.data() + good_break(rest, cut - rest.data());
      lines.push_back(trimmed({rest.data(), cut}));
      rest = trimmed({cut, end});
    } while (!rest.empty());
  }
  return lines;
}

/// The style, made smaller until the text is no wider than `width`, but to no less than `least` of its size.
TextStyle shrunk_to(const Ui& ui, std::string_view text, float width, TextStyle style, float least) {
  const float natural = text_width(ui, text, style);
  if (natural <= width) return style;
  style.size = std::floor(line_height(ui, style) * std::max(least, width / natural)) / line_per_em;
  style.fixed_size = true;
  return style;
}

}  // namespace

float line_height(const Ui& ui, const TextStyle& style) {
  return std::max(4.0F, std::round(em_of(ui, style) * line_per_em));
}

float text_width(const Ui& ui, std::string_view text, const TextStyle& style) {
  if (text.empty()) return 0;
  return font_of(ui, style)
      .CalcTextSizeA(line_height(ui, style), FLT_MAX, 0, text.data(), text.data() + text.size())
      .x;
}

float text_height(const Ui& ui, std::string_view text, float width, const TextStyle& style) {
  // Other scripts are often wider than the stand-in glyph that they are measured with.
  if (!font_covers(font_of(ui, style), text)) width *= 0.8F;
  return static_cast<float>(wrapped_lines(ui, text, width, style).size()) * line_height(ui, style);
}

void paint_line(Ui& ui, Rect rect, std::string_view text, const TextStyle& style) {
  if (text.empty()) return;
  const TextStyle fitted = shrunk_to(ui, text, rect.w, style, 0);
  const float spare = rect.w - text_width(ui, text, fitted);
  const ImVec2 wanted(rect.x + spare * static_cast<float>(style.align) / 2,
                      rect.centre().y - line_height(ui, fitted) / 2);

  ImDrawList& draw = Ui::draw();
  const int first = draw.VtxBuffer.Size;
  draw.AddText(&font_of(ui, style), line_height(ui, fitted), wanted,
               paint(style.colour.value_or(ui.theme.ink)), text.data(), text.data() + text.size());
  // ImGui puts glyphs on whole CSS pixels, which at a ratio such as 2.625 lie between device pixels.
  const float ratio = ui.display.pixel_ratio;
  for (int quad = first; quad < draw.VtxBuffer.Size; quad += 4) {
    const float top = draw.VtxBuffer[quad].pos.y;
    const float shift = std::round(top * ratio + 0.01F) / ratio - top;
    for (int corner = 0; corner < 4; ++corner) draw.VtxBuffer[quad + corner].pos.y += shift;
  }
}

std::string css_colour(Colour colour) {
  return cat("rgb(", colour >> 16 & 255, ' ', colour >> 8 & 255, ' ', colour & 255, ')');
}

Node& browser_draws(Ui& ui, Node& node, const TextStyle& style) {
  constexpr const char* sides[] = {"left", "center", "right"};
  return node.css("color", css_colour(style.colour.value_or(ui.theme.ink)))
      .css("font-size", cat(decimal(line_height(ui, style) / line_per_em), "px"))
      .css("font-weight", style.bold ? "800" : "600")
      .css("text-align", sides[static_cast<int>(style.align)]);
}

Node& paragraph(Ui& ui, Rect rect, std::string_view text, const TextStyle& style, std::string_view kind) {
  Node& node = ui.declare("words", kind, rect, text);
  const float height = text_height(ui, text, rect.w, style);
  if (height > rect.h + 1 || !font_covers(font_of(ui, style), text)) {
    if (height > rect.h + 1) node.attribute("tabindex", "0");
    return browser_draws(ui, node, style).attribute("data-drawn", "wrapped");
  }
  rect.cut_top(std::floor(std::max(0.0F, rect.h - height) / 2));
  rect.h = line_height(ui, style);
  for (const std::string_view line : wrapped_lines(ui, text, rect.w, style)) {
    paint_line(ui, rect, line, style);
    rect.y += rect.h;
  }
  return node;
}

Node& label(Ui& ui, Rect rect, std::string_view text, const TextStyle& style, std::string_view kind) {
  Node& node = ui.declare("words", kind, rect, text);
  const TextStyle fitted =
      shrunk_to(ui, text, rect.w, style, 0.75F / (style.fixed_size ? 1 : ui.display.text_scale));
  if (text_width(ui, text, fitted) > rect.w + 1 || !font_covers(font_of(ui, style), text)) {
    return browser_draws(ui, node, fitted)
        .attribute("data-drawn", "line")
        .css("line-height", cat(decimal(rect.h), "px"));
  }
  paint_line(ui, rect, text, fitted);
  return node;
}

}  // namespace queens::ui
