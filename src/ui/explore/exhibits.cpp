#include "ui/explore/exhibits.hpp"

#include "queens/text.hpp"

namespace queens::ui {

void ExhibitPanel::choose(std::string_view key, std::optional<int> value) const {
  if (value) ui.send(app::Choose{std::string(key), cat(*value)});
}

std::optional<int> ExhibitPanel::number(const Range& range) const {
  Rect row = panel.row();
  const Rect control = row.cut_right(std::min(row.w * 0.66F, 2 * row.h + 92));
  paint_line(ui, row.inset(4, 0), range.label);
  return stepper(ui, control, range, cat(range.label, ": less"), cat(range.label, ": more"));
}

Rect ExhibitPanel::size_row(int most) const {
  Rect row = panel.row();
  choose("n",
         stepper(ui, row.cut_left(2 * row.h + 52), {"Size", view.board.n, 1, most}, "Smaller", "Bigger"));
  row.cut_left(gap);
  return row;
}

std::optional<int> ExhibitPanel::scrubber(const Range& range, int stride, std::string_view back,
                                          std::string_view forward) const {
  Rect row = panel.row();
  const Rect left = row.cut_left(row.h);
  const Rect right = row.cut_right(row.h);
  const bool went_back = button(ui, left,
                                {.label = std::string(back),
                                 .icon = icon::left,
                                 .face = Face::icon_only,
                                 .enabled = range.value > range.least});
  const std::optional<int> slid = slider(ui, row.inset(gap / 2, 0), range);
  const bool went_on = button(ui, right,
                              {.label = std::string(forward),
                               .icon = icon::right,
                               .face = Face::icon_only,
                               .enabled = range.value < range.most});
  if (!went_back && !went_on) return slid;
  return std::clamp(range.value + (went_on ? stride : -stride), range.least, range.most);
}

std::optional<std::string> ExhibitPanel::text(const Field& field) const {
  std::optional<Edit> edit = text_field(ui, panel.row(), field);
  if (!edit || !edit->finished) return std::nullopt;
  return std::move(edit->text);
}

void ExhibitPanel::note(std::string_view text) const {
  if (!text.empty()) panel.paragraph(text, {.size = 14, .colour = ui.theme.muted});
}

void paint_card(const Ui& ui, Rect rect) {
  Ui::draw().AddRectFilled(rect.min(), rect.max(), paint(ui.theme.card), corner_radius);
}

void paint_thumbnail(const Ui& ui, Rect rect, std::span<const int> rows) {
  ImDrawList& draw = Ui::draw();
  const int n = static_cast<int>(rows.size());
  const float cell = rect.w / static_cast<float>(n);
  const auto corner = [&](int x, int y) {
    return rect.min() + ImVec2(static_cast<float>(x), static_cast<float>(n - y)) * cell;
  };
  draw.AddRectFilled(rect.min(), rect.max(), paint(ui.theme.stone));
  for (int x = 0; x < n; ++x) {
    // Squares of a pixel or two would only shimmer.
    for (int y = x % 2; cell >= 4 && y < n; y += 2)
      draw.AddRectFilled(corner(x, y + 1), corner(x + 1, y), paint(ui.theme.lawn, 0.7F));
  }
  for (int x = 0; x < n; ++x) {
    const ImVec2 middle = (corner(x, rows[x]) + corner(x + 1, rows[x] + 1)) / 2;
    draw.AddCircleFilled(middle, std::max(1.6F, cell * 0.4F), paint(ui.theme.figure), 12);
  }
  draw.AddRect(rect.min(), rect.max(), paint(ui.theme.stone_edge));
}

}  // namespace queens::ui
