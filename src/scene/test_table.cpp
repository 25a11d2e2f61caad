#include "scene/test_table.hpp"

#include "game/square_words.hpp"

namespace queens::scene {

void paint_test_cell(Painter& painter, Box cell, const TestRow& row, const TableEntry& entry, bool lit,
                     float text_scale) {
  const Theme& theme = painter.theme;
  const bool repeats = entry.*row.repeats;
  const bool heading = row.line == Line::column;
  const Colour strong = repeats ? theme.danger : theme.accent;
  const Box chip = Box::around(cell.centre(), std::min(cell.width() - 2, 34 * text_scale), cell.height() - 4);
  if (lit) {
    painter.box(chip, 7, {strong});
  } else if (repeats) {
    painter.box(chip.grown(-1), 6, {strong, 1.75F});
  }
  const int number = line_number(row.line, entry.queen);
  painter.text(chip, number < 0 ? cat("−", -number) : game::line_label(row.line, number),
               {.size = (heading ? 12 : 15) * text_scale,
                .colour = lit       ? theme.on_accent
                          : repeats ? strong
                                    : theme.ink,
                .bold = repeats || heading || row.line == Line::row});
}

}  // namespace queens::scene
