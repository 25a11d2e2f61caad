#include "ui/explore/exhibits.hpp"

#include "scene/thumbnail.hpp"
#include "ui/board/canvas_painter.hpp"
#include "ui/frame/screen.hpp"

namespace queens::ui {

std::optional<int> ExhibitPanel::number(const Id& id, const Range& range) const {
  Rect row = panel.row();
  const Rect control = row.cut_right(std::min(row.w * 0.66F, 2 * row.h + 92));
  paint_line(ui, row.inset(4, 0), range.label);
  // Translators: the names of the minus and plus buttons of a control such as "Slope a".
  return stepper(ui, id, control, range, say("{control}: less", {{"control", range.label}}),
                 say("{control}: more", {{"control", range.label}}));
}

std::optional<int> ExhibitPanel::size(Rect& row, int most) const {
  const Rect control = row.cut_left(2 * row.h + 52);
  row.cut_left(gap);
  return stepper(ui, "size", control, {say("Size"), view.board.n, 1, most}, say("Smaller"), say("Bigger"));
}

std::optional<int> ExhibitPanel::scrubber(const Id& id, const Range& range, const std::string& back,
                                          const std::string& forward) const {
  return queens::ui::scrubber(ui, id, panel.row(), range, back, forward);
}

std::optional<std::string> ExhibitPanel::text(const Id& id, const Field& field) const {
  std::optional<Edit> edit = text_field(ui, id, panel.row(), field);
  if (!edit || !edit->finished) return std::nullopt;
  return std::move(edit->text);
}

void ExhibitPanel::note(std::string_view text) const {
  if (!text.empty()) panel.paragraph(text, {.size = 14, .colour = ui.theme.muted});
}

void play_tool(AppUi& ui, Rect rect, const app::ExploreView& view, const std::string& start) {
  const Button play{.label = view.playing ? say("Pause") : start,
                    .icon = view.playing ? icon::pause : icon::play,
                    .emphasis = Emphasis::primary};
  if (tool(ui, "play", rect, play)) ui.send(app::TogglePlay{});
}

void paint_card(const Ui& ui, Rect rect) {
  Ui::draw().AddRectFilled(rect.min(), rect.max(), paint(ui.theme.card), corner_radius);
}

void paint_thumbnail(Ui& ui, Rect rect, std::span<const int> rows, const scene::Look& look) {
  const Unmirrored unmirrored(rect);
  CanvasPainter painter(ui);
  scene::paint_thumbnail(painter, box_of(rect).grown(-1), rows, look);
}

}  // namespace queens::ui
