#include "ui/kit/type.hpp"

#include <cfloat>

#include "queens/text.hpp"
#include "scene/writing.hpp"
#include "ui/kit/browser_text.hpp"

namespace queens::ui {
namespace {

ImFont& font_of(const Type& type) {
  return type.bold ? *type.ui.bold : *type.ui.regular;
}

bool font_covers(ImFont& font, std::string_view text) {
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character > '~' && (character > 0xFFFF || !font.IsGlyphInFont(static_cast<ImWchar>(character))))
      return false;
  }
  return true;
}

/// The bytes of `text` that fit into `width`, in whole pieces.
std::size_t fitting_length(const Type& type, std::string_view text, float width, scene::Grain grain) {
  std::size_t length = 0;
  while (length < text.size()) {
    const std::string_view piece = text.substr(length, scene::unbroken_length(text.substr(length), grain));
    const std::string_view ink = trimmed(piece);
    width -= type.width_of(ink);
    if (width < 0) break;
    width -= type.width_of(" ") * static_cast<float>(piece.size() - ink.size());
    length += piece.size();
  }
  return length;
}

}  // namespace

float Type::width_of(std::string_view text) const {
  if (text.empty()) return 0;
  ImFont& font = font_of(*this);
  if (!font_covers(font, text)) return browser_text_width(text, bold) * em();
  return font.CalcTextSizeA(line, FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

std::vector<std::string_view> Type::lines_of(std::string_view text, float width, bool splits_words) const {
  using scene::Grain;
  std::vector<std::string_view> lines;
  const Grain finest = splits_words ? Grain::character : Grain::word;
  for (std::string_view rest : split(text, '\n')) {
    do {
      std::size_t length = 0;
      for (const Grain grain : {Grain::phrase, Grain::word, finest}) {
        if (length == 0) length = fitting_length(*this, rest, width, grain);
      }
      if (length == 0) length = scene::unbroken_length(rest, finest);
      lines.push_back(trimmed(rest.substr(0, length)));
      rest = trimmed(rest.substr(length));
    } while (!rest.empty());
  }
  return lines;
}

void Type::draw(Rect box, std::string_view text, std::string_view whole, Colour colour) const {
  const Unmirrored letters;
  ImFont& font = font_of(*this);
  // The two rasterisers differ a little, so one of them draws all the lines of a paragraph.
  if (!font_covers(font, whole))
    return paint_browser_text(ui, box, scene::marked_line(text, whole), em(), bold, colour);
  ImDrawList& list = Ui::draw();
  const int first = list.VtxBuffer.Size;
  list.AddText(&font, line, box.min(), paint(colour), text.data(), text.data() + text.size());
  // ImGui puts glyphs on whole CSS pixels, which at a ratio such as 2.625 lie between device pixels.
  const float ratio = ui.display.pixel_ratio;
  for (int quad = first; quad < list.VtxBuffer.Size; quad += 4) {
    const float top = list.VtxBuffer[quad].pos.y;
    const float shift = std::round(top * ratio + 0.01F) / ratio - top;
    for (int corner = 0; corner < 4; ++corner) list.VtxBuffer[quad + corner].pos.y += shift;
  }
}

}  // namespace queens::ui
