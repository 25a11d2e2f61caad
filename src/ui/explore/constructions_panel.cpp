#include "app/explore/constructions.hpp"
#include "game/explore/families.hpp"
#include "queens/text.hpp"
#include "ui/explore/exhibits.hpp"

namespace queens::ui {
namespace {

void line_rows(const ExhibitPanel& rows, const Construction& line, int modulus) {
  rows.choose("a", rows.number({"Slope a", line.slope, 0, modulus - 1}));
  rows.choose("b", rows.number({"Offset b", line.offset, 0, modulus - 1}));
}

void product_rows(const ExhibitPanel& rows, const app::ConstructionsView& view) {
  const game::Figure& figure = *view.figure;
  const game::Recipe& recipe = figure.recipe();
  const int p = recipe.construction.block;
  const int outers = static_cast<int>(figure.outer_choices().size());
  if (outers > 0) {
    const int part = view.column % p;
    if (const auto next = rows.number({"Part r", part, 0, p - 1}))
      rows.choose("column", view.column - part + std::clamp(*next, 0, p - 1));
    if (const auto choice = rows.number({"Its solution f", figure.choice_of(part) + 1, 1, outers})) {
      rows.ui.send(app::ChoosePart{std::clamp(*choice, 1, outers) - 1});
    }
  }
  if (!rows.full()) return;
  if (outers > 0) rows.choose("f", rows.number({"Every part's f", recipe.outer + 1, 1, outers}));
  if (p > game::max_toroidal_size) {
    line_rows(rows, recipe.construction, p);
  } else if (outers > 0) {
    rows.choose("g", rows.number({"Inner board g", recipe.inner + 1, 1,
                                  static_cast<int>(figure.inner_choices().size())}));
  }
  if (view.blocks.size() < (outers > 0 ? 2U : 1U)) return;
  const auto after = std::upper_bound(view.blocks.begin(), view.blocks.end(), p);
  const int next = after == view.blocks.end() ? view.blocks.front() : *after;
  const std::string words =
      cat("Nest ", with_commas(next), " in ", with_commas(figure.size() / next), " instead");
  if (button(rows.ui, rows.panel.row(), {.label = words, .key = "nest"})) rows.choose("p", next);
}

}  // namespace

void constructions_panel(const ExhibitPanel& rows) {
  AppUi& ui = rows.ui;
  const auto& view = rows.details<app::ConstructionsView>();
  const game::Figure& figure = *view.figure;
  const Construction& construction = figure.recipe().construction;
  if (rows.full()) {
    const std::optional<int> rule =
        choice(ui, rows.panel.row(), "Rule", {"Line", "Even 1", "Even 2", "Corner", "Product"},
               static_cast<int>(construction.rule));
    if (rule) ui.send(app::Choose{"rule", std::string(rule_name(all_rules[*rule]))});
    if (rule && !ui.display.reduced_motion) ui.send(app::TogglePlay{});
  }
  // The steppers come before any text that they change, so that they stay under the finger.
  if (rows.has_controls()) {
    const bool line = construction.rule == Rule::line;
    const bool product = construction.rule == Rule::product;
    if (rows.full() || !(line || product))
      rows.choose("n", rows.number({"Size n", figure.size(), 1, game::max_figure_size}));
    if (line) line_rows(rows, construction, figure.size());
    if (product) product_rows(rows, view);
    if (view.working_size > 0 &&
        button(ui, rows.panel.row(),
               {.label = cat("Try size ", with_commas(view.working_size)), .key = "try"})) {
      rows.choose("n", view.working_size);
    }
  }
  if (!view.family.empty()) rows.panel.paragraph(view.family, {.size = 15});
  rows.note(view.working);
  if (rows.full() && figure.has_queens())
    rows.choose("column", rows.number({"Column x", view.column, 0, figure.size() - 1}));
}

}  // namespace queens::ui
