#include <array>

#include "queens/text.hpp"
#include "ui/count/figures.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/panel.hpp"

namespace queens::ui {
namespace {

/// What the table last scrolled to, so that it leaves the visitor's own scrolling alone in between.
struct CountTableShown {
  int n = -1;
  float height = 0;
  std::uint64_t pass = 0;
};

/// The places of n, solutions, classes and source. In a narrow table the source goes under the numbers.
std::array<Rect, 4> count_cells(const Ui& ui, Rect row, bool stacked) {
  row = row.inset(gap, stacked ? 3 : 0);
  const Rect n = row.cut_left(20 * ui.display.text_scale);
  row.cut_left(gap / 2);
  Rect source = stacked ? row.cut_bottom(row.h * 0.45F) : row.cut_right(row.w * 0.36F);
  if (!stacked) source.cut_left(3 * gap);
  const Rect solutions = row.cut_left((row.w - gap) * 0.515F);
  row.cut_left(gap);
  return {n, solutions, row, source};
}

/// Unlike `label`, this never cuts digits off a number.
void count_cell(Ui& ui, Rect rect, std::string_view kind, std::string_view key, std::string_view text,
                const TextStyle& style) {
  ui.declare(kind, rect, text, key);
  if (rect.max().y > 0 && rect.y < ui.display.height) paint_line(ui, rect, text, style);
}

void count_header(Ui& ui, Rect rect, bool stacked) {
  const Group row(ui, "row", rect, "", "head");
  std::array<Rect, 4> cells = count_cells(ui, rect, stacked);
  constexpr std::array<std::string_view, 4> titles = {"n", "Solutions", "Classes", "Source"};
  for (std::size_t column = 0; column < titles.size(); ++column) {
    const bool source = column == 3;
    const Rect cell{cells[column].x, rect.y, cells[column].w, rect.h};
    ui.declare("columnheader", cell, titles[column]);
    if (source && stacked) continue;
    paint_line(
        ui, cell, titles[column],
        {.size = 14, .bold = true, .colour = ui.theme.muted, .align = source ? Align::left : Align::right});
  }
  Ui::draw().AddRectFilled({rect.x, rect.max().y - 1}, rect.max(), paint(ui.theme.outline));
}

void count_table_row(Ui& ui, Rect rect, const app::CountView& counts, int n, bool stacked) {
  const Theme& theme = ui.theme;
  const app::CountRow& values = counts.rows[n];
  const Group row(ui, "row", rect, "", cat('#', n));
  if (n == counts.n) {
    row.node.attribute("aria-current", "true");
    const Rect edge = rect.inset(1, 1);
    Ui::draw().AddRectFilled(edge.min(), edge.max(), paint(theme.accent_wash), gap);
    Ui::draw().AddRect(edge.min(), edge.max(), paint(theme.accent), gap, 0, 1.5F);
  } else if (n + 1 != counts.n) {
    Ui::draw().AddRectFilled({rect.x + gap, rect.max().y - 1}, rect.max() - ImVec2(gap, 0),
                             paint(theme.rule));
  }

  const std::array<Rect, 4> cells = count_cells(ui, rect, stacked);
  TextStyle number{.size = stacked ? 14.0F : 15.0F, .bold = values.computed, .align = Align::right};
  // Where the solutions must shrink to fit, the classes beside them shrink alike.
  const std::string solutions = with_commas(values.solutions);
  number.size *= std::min(1.0F, cells[1].w / text_width(ui, solutions, number));
  count_cell(ui, cells[0], "rowheader", "n", cat(n), {.size = 15, .bold = true, .align = Align::right});
  count_cell(ui, cells[1], "cell", "a", solutions, number);
  count_cell(ui, cells[2], "cell", "b", with_commas(values.classes), number);
  count_cell(ui, cells[3], "cell", "c", cat(values.source, values.disputed ? "; not as published" : ""),
             {.size = stacked ? 12.0F : 14.0F,
              .bold = values.computed,
              .colour = values.disputed   ? theme.danger
                        : values.computed ? theme.accent
                                          : theme.muted,
              .align = stacked ? Align::right : Align::left});
  // For pointers only. The keyboard has the stepper, and is spared 28 more stops.
  if (ui.event(ui.declare("backdrop", rect, ""), Event::Kind::activate)) ui.send(app::ChooseCount{n});
}

}  // namespace

void count_table(Ui& ui, Rect rect, const app::CountView& counts) {
  Ui::draw().AddRectFilled(rect.min(), rect.max(), paint(ui.theme.card), corner_radius);
  // The rows have margins of their own.
  Panel panel(ui, rect.inset(-gap / 2, 0), "Table of counts");
  const bool stacked = panel.width() < 520 * ui.display.text_scale;
  const float header = line_height(ui, {.size = 14}) + 10;
  const float step =
      std::round(stacked ? std::max(44.0F, 40 * ui.display.text_scale) : 32 * ui.display.text_scale);
  const Rect whole = panel.row(header + step * static_cast<float>(counts.rows.size()));
  const auto row_of = [&](int n) {
    return Rect{whole.x, whole.y + header + step * static_cast<float>(n), whole.w, step};
  };

  // The header stays at the top, and the rest slides under it.
  Rect body = rect;
  const Rect head{whole.x, body.cut_top(header).y, whole.w, header};
  {
    const Group table(ui, "table", whole, "Solutions and classes for each n");
    count_header(ui, head, stacked);
    Ui::draw().PushClipRect(body.min(), body.max(), true);
    for (int n = 0; n <= app::last_table_n; ++n) count_table_row(ui, row_of(n), counts, n, stacked);
  }
  panel.paragraph(count_key_words, {.size = 13, .colour = ui.theme.muted});
  Ui::draw().PopClipRect();

  auto& shown = ui.state<CountTableShown>();
  if (shown.n != counts.n || shown.height != rect.h || shown.pass + 1 != ui.pass_number()) {
    // With a neighbour on either side, where there is room.
    const float around = std::clamp((body.h - step) / 2, 0.0F, step);
    const Rect chosen = row_of(counts.n);
    panel.reveal({chosen.x, chosen.y - header - around, chosen.w, header + step + 2 * around});
  }
  shown = {counts.n, rect.h, ui.pass_number()};
}

}  // namespace queens::ui
