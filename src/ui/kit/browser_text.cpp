#include "ui/kit/browser_text.hpp"

#include <array>

#include "queens/language.hpp"
#include "queens/text.hpp"

// browser_text.js has these. A `spec` is the language, the weight and the line, with a space after each.
extern "C" {
float queens_measure_line(const char* spec);
unsigned queens_letter_line(const char* spec, float em, int width, int height, int margin, int baseline,
                            unsigned colour);
void queens_bind_line(unsigned number);
void queens_drop_line_textures();
bool queens_is_proofread();
}

namespace queens::ui {
namespace {

/// Tells a line's number from the name of a GL texture.
constexpr ImTextureID line_flag = ImTextureID{1} << 32;

/// The weights 500 and 700 choose our font's 600 and 800, at both of which a system font would be bold.
std::string line_spec(std::string_view line, bool bold) {
  return cat(language_in_force().tag(), bold ? " 700 " : " 500 ", line);
}

}  // namespace

float browser_text_width(std::string_view line, bool bold) {
  struct Known {
    std::string spec;
    float width = 0;
  };
  // Each pass measures the same words again. A slot holds the last of those that hash to it.
  static std::array<Known, 2048> slots;
  std::string spec = line_spec(line, bold);
  std::size_t hash = 0;
  for (const char byte : spec) hash = hash * 131 + static_cast<unsigned char>(byte);
  Known& known = slots[hash % slots.size()];
  if (known.spec != spec) {
    known.width = queens_measure_line(spec.c_str());
    known.spec = std::move(spec);
  }
  return known.width;
}

void paint_browser_text(const Ui& ui, Rect box, std::string_view line, float em, bool bold, Colour colour) {
  ImDrawList& draw = Ui::draw();
  if (box.y > draw.GetClipRectMax().y || box.max().y < draw.GetClipRectMin().y) return;
  // A texel is a device pixel. The margin is for what reaches out of the line, as Arabic does.
  const float ratio = ui.display.pixel_ratio;
  const auto pixels = [ratio](float length) { return static_cast<int>(std::round(length * ratio)); };
  const int margin = pixels(em / 4) + 1;
  const int width = pixels(box.w) + 2 * margin;
  const int height = pixels(box.h) + 2 * margin;
  constexpr float ascent = 1.011F;  // Of our font, in ems.
  const unsigned number = queens_letter_line(line_spec(line, bold).c_str(), em * ratio, width, height, margin,
                                             margin + pixels(em * ascent), colour);
  const ImVec2 corner(static_cast<float>(pixels(box.x) - margin), static_cast<float>(pixels(box.y) - margin));
  const ImVec2 size(static_cast<float>(width), static_cast<float>(height));
  draw.AddImage(line_flag | number, corner / ratio, (corner + size) / ratio);
}

bool bind_browser_text(ImTextureID texture) {
  if ((texture & line_flag) == 0) return false;
  queens_bind_line(static_cast<unsigned>(texture));
  return true;
}

void drop_browser_text_textures() {
  queens_drop_line_textures();
}

bool is_proofread() {
  static const bool asked = queens_is_proofread();
  return asked;
}

}  // namespace queens::ui
