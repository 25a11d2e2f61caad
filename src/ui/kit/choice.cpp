#include "ui/kit/choice.hpp"

#include <numeric>
#include <span>

#include "ui/kit/buttons.hpp"

namespace queens::ui {
namespace {

std::vector<float> label_widths(const Ui& ui, std::span<const std::string> options) {
  std::vector<float> widths;
  for (const std::string& option : options) widths.push_back(text_width(ui, option, {.bold = true}) + 1);
  return widths;
}

float sum_of(const std::vector<float>& widths) {
  return std::accumulate(widths.begin(), widths.end(), 0.0F);
}

/// Equal if the longest label allows. Otherwise the labels shrink alike, and each keeps a finger's width.
std::vector<float> option_widths(const Ui& ui, std::span<const std::string> options, float row) {
  std::vector<float> widths = label_widths(ui, options);
  const auto count = static_cast<float>(options.size());
  const bool equal = *std::max_element(widths.begin(), widths.end()) + label_padding <= row / count;
  const float words = sum_of(widths);
  const float scale = std::min(1.0F, (row - count * label_padding) / words);
  const float least = std::min(44.0F, row / count);
  for (float& width : widths)
    width = equal ? 1 : std::max(1.0F, width * scale + (row - words * scale) / count - least);
  const float stretch = (row - least * count) / sum_of(widths);
  for (float& width : widths) width = least + width * stretch;
  return widths;
}

}  // namespace

float choice_height(const Ui& ui, float width, const Alternatives& options) {
  const float room = width - static_cast<float>(options.size()) * label_padding;
  const float size = TextStyle{}.size * ui.display.text_scale * room / sum_of(label_widths(ui, options));
  return ui.control_height() * (size < 9.5F && options.size() > 3 ? 2.0F : 1.0F);
}

std::optional<int> choice(Ui& ui, const Id& id, Rect rect, std::string_view label,
                          const Alternatives& options, int selected) {
  const NodeGroup group(ui, id, "group", rect, label);
  Ui::draw().AddRectFilled(rect.min(), rect.max(), paint(ui.theme.rule, 0.5F), corner_radius);
  const std::size_t rows = rect.h >= 2 * ui.control_height() ? 2 : 1;
  const float height = rect.h / static_cast<float>(rows);
  std::optional<int> chosen;
  int index = 0;
  for (std::span rest = options; !rest.empty();) {
    const std::span in_row = rest.first(std::min(rest.size(), (options.size() + rows - 1) / rows));
    rest = rest.subspan(in_row.size());
    Rect row = rect.cut_top(height);
    for (const float width : option_widths(ui, in_row, row.w)) {
      if (button(ui, Id(id, index), row.cut_left(width),
                 {.label = options[index], .emphasis = Emphasis::quiet, .pressed = index == selected}))
        chosen = index;
      ++index;
    }
  }
  return chosen;
}

std::optional<int> choice(Ui& ui, const Id& id, Panel& panel, std::string_view label,
                          const Alternatives& options, int selected) {
  return choice(ui, id, panel.row(choice_height(ui, panel.width(), options)), label, options, selected);
}

}  // namespace queens::ui
