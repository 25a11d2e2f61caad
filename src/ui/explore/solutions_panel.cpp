#include "app/explore/solutions.hpp"
#include "formats/board_text.hpp"
#include "queens/text.hpp"
#include "ui/explore/exhibits.hpp"
#include "ui/frame/sheet.hpp"

namespace queens::ui {
namespace {

/// The 12 classes of 8 × 8 fit on one page.
constexpr int gallery_page = 12;

struct Tile {
  int index = 0;
  std::string caption;
  std::string spoken;
};

/// Thumbnails in rows, each a button that shows its solution on the board. `slots` keeps room for that many.
void tile_rows(const ExhibitPanel& rows, const std::vector<Tile>& tiles, int slots, std::string_view key) {
  AppUi& ui = rows.ui;
  const auto& view = rows.details<app::SolutionsView>();
  const int across = rows.panel.width() < 6 * 44 || (rows.full() && slots < gallery_page) ? 4 : 6;
  const TextStyle style{.size = 12, .align = Align::centre};
  const float side = std::min(72.0F, rows.panel.width() / static_cast<float>(across) - 7);
  const float height = side + line_height(ui, style) + 5;
  const int lines = (slots + across - 1) / across;
  Rect area = rows.panel.row(height * static_cast<float>(lines));
  const Group group(ui, "group", area, key);
  Rect line;
  for (int i = 0; i < static_cast<int>(tiles.size()); ++i) {
    if (i % across == 0) line = area.cut_top(height);
    const Tile& tile = tiles[i];
    Rect rect = line.column(i % across, across, 0);
    const bool shown = tile.index == view.index;
    Node& node = ui.declare(rows.has_controls() ? "button" : "img", rect,
                            cat("Solution ", tile.index + 1, tile.spoken), "tile");
    if (rows.has_controls()) node.attribute("aria-pressed", shown ? "true" : "false");
    if (ui.event(node, Event::Kind::activate) != nullptr) rows.choose("k", tile.index + 1);
    if (shown) Ui::draw().AddRectFilled(rect.min(), rect.max(), paint(ui.theme.accent), 6);
    paint_thumbnail(ui, Rect::around(rect.cut_top(side + 6).centre(), side, side),
                    view.gallery->rows(tile.index));
    TextStyle caption = style;
    if (shown) caption.colour = ui.theme.on_accent;
    paint_line(ui, {rect.x + 2, rect.y - 2, rect.w - 4, rect.h}, tile.caption, caption);
  }
}

/// Only one page is ever drawn, so 365,596 solutions cost what 12 do.
void gallery_rows(const ExhibitPanel& rows, const app::SolutionsView& view) {
  const int count = static_cast<int>(view.selected.size());
  if (count == 0) return;
  const int page = std::min(view.place, count - 1) / gallery_page;
  std::vector<Tile> tiles;
  for (int place = page * gallery_page; place < std::min(count, (page + 1) * gallery_page); ++place) {
    const int index = view.selected[place];
    const int members = view.gallery->class_size(index);
    tiles.push_back(view.filter.classes ? Tile{index, cat("×", members), cat(", class of ", members)}
                                        : Tile{index, with_commas(index + 1)});
  }
  tile_rows(rows, tiles, gallery_page, "Gallery");
  if (count <= gallery_page || !rows.has_controls()) return;
  const int pages = (count + gallery_page - 1) / gallery_page;
  if (const auto next = rows.scrubber({"Page", page + 1, 1, pages}, 1, "Previous page", "Next page")) {
    rows.choose("k",
                view.selected[static_cast<std::size_t>(std::clamp(*next, 1, pages) - 1) * gallery_page] + 1);
  }
}

}  // namespace

void solutions_panel(const ExhibitPanel& rows) {
  AppUi& ui = rows.ui;
  const auto& view = rows.details<app::SolutionsView>();
  const game::Gallery& gallery = *view.gallery;
  if (rows.full()) {
    const Rect row = rows.size_row(game::max_survey_size);
    rows.choose("classes", choice(ui, row, "Show", {"All", "Classes"}, view.filter.classes ? 1 : 0));
  }
  if (!gallery.complete()) {
    progress_bar(ui, rows.panel.row(), "Finding solutions",
                 static_cast<float>(gallery.slices()) / static_cast<float>(gallery.size()));
  }
  const bool unfiltered = gallery.complete() && gallery.count() > 0 && view.filter == game::GalleryFilter{};
  rows.note(unfiltered && rows.has_controls() ? view.summary + " Tap a square to pin a queen."
                                              : view.summary);
  gallery_rows(rows, view);
  if (!rows.full()) return;

  if (!view.filter.pins.empty() && button(ui, rows.panel.row(), {.label = "Unpin all"}))
    ui.send(app::Clear{});
  if (toggle(ui, rows.panel.row(), "Made by a rule", view.filter.by_rule))
    rows.choose("rule", view.filter.by_rule ? 0 : 1);
  if (const auto typed =
          rows.text({.label = "Find a solution", .placeholder = "Find a number, or a board"})) {
    ui.send(app::FindSolution{*typed});
  }
  if (view.index < 0) return;
  rows.panel.heading(cat("Number ", with_commas(view.index + 1), ", turned and mirrored"));
  std::vector<Tile> tiles;
  for (const app::ClassMember member : view.members)
    tiles.push_back({member.index, std::string(member.how), cat(", ", member.how)});
  tile_rows(rows, tiles, static_cast<int>(tiles.size()), "Class");
  rows.note(formats::write_list(gallery.rows(view.index)));
}

void export_sheet(AppUi& ui, const app::View& view) {
  const auto* explore = std::get_if<app::ExploreView>(&view.screen);
  const auto* solutions = std::get_if<app::SolutionsView>(&explore->details);
  Sheet sheet(ui, view, "Export");
  if (solutions == nullptr) return;
  sheet->paragraph(
      solutions->gallery->complete()
          ? cat("Save the ", counted(solutions->selected.size(), "solution"), " in the gallery as:")
          : "The solutions are still being found.");
  const Rect row = sheet->row();
  int format = 0;
  for (const std::string_view name : {"Text", "CSV", "JSON"}) {
    if (button(ui, row.column(format, 3),
               {.label = std::string(name), .enabled = solutions->gallery->complete()})) {
      ui.send(app::ShowSheet{});
      ui.send(app::ExportSolutions{static_cast<formats::ExportFormat>(format)});
    }
    ++format;
  }
}

}  // namespace queens::ui
