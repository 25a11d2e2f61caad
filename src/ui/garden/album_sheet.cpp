#include "queens/placement.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/garden/mini_board.hpp"
#include "ui/garden/parts.hpp"
#include "ui/kit/fields.hpp"

namespace queens::ui {
namespace {

constexpr int album_columns = 4;
constexpr int album_spread = 12;  ///< The entries that are shown at a time.

/// Which entries are in view, and the size and the picked entry for which they were chosen.
struct AlbumLeaf {
  int n = 0;
  int picked = 0;
  int first = 0;
};

std::string album_tally(const app::AlbumPage& album) {
  const std::size_t found = album.entries.size();
  if (album.classes == std::uint64_t{0}) return say("No solutions");
  // Translators: how many kinds of solution are in the album.
  if (!album.classes) return say("Found {found}", {{"found", found}});
  return say("Found {found} of {all}", {{"found", found}, {"all", with_commas(*album.classes)}});
}

/// The entry as it was first found, and beside it the same entry turning into one of its other ways.
void picked_entry(AppUi& ui, Panel& panel, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  const game::AlbumPlace place = garden.album.picked;
  const Solution& entry = garden.album.entries[place.number - 1];
  const std::vector<Symmetry> ways = game::ways_to_stand(entry);
  const bool as_found = place.symmetry == Symmetry::identity;
  const std::string caption = game::album_caption(place, garden.look.turn);

  const float side = std::min({150.0F, (panel.width() - 48) / 2, ui.display.height * 0.2F});
  const Rect row = panel.row(side);
  const ImVec2 apart(as_found ? 0 : side / 2 + 24, 0);
  ui.declare("picture", "img", row, caption);
  paint_mini_board(ui, Rect::around(row.centre() - apart, side, side), entry, garden.look.turn);
  if (!as_found) {
    paint_icon(icon::onward, row.centre(), 24, paint(ui.theme.muted));
    paint_mini_board(ui, Rect::around(row.centre() + apart, side, side), entry, garden.look.turn,
                     place.symmetry, turning_time(ui, "sheet", entry, place.symmetry));
  }
  const std::string entry_words = with_full_stop(caption);
  const std::string words = sentences(
      {entry_words, as_found ? say_count("Turns and flips make {count} solution of this kind.",
                                         "Turns and flips make {count} solutions of this kind.", ways.size())
                             : ""});
  const TextStyle style{.size = 15, .align = Align::centre};
  paragraph(ui, panel.row(2 * line_height(ui, style)), words, style).attribute("aria-live", "polite");

  if (!view.environment.can.play) return;
  const Rect buttons = panel.row();
  if (button(
          ui, "turn-entry", buttons.column(0, 2),
          // Translators: a button that rotates or mirrors a solution.
          {.label = say("Turn or flip"), .icon = turn_icon, .enabled = ways.size() > 1, .repeats = true})) {
    const auto next = std::upper_bound(ways.begin(), ways.end(), place.symmetry);
    ui.send(app::ShowAlbum{garden.album.n, {place.number, next == ways.end() ? Symmetry::identity : *next}});
  }
  if (button(ui, "put-on-board", buttons.column(1, 2), {.label = say("Put on the board")})) {
    ui.send(app::OpenInGarden{placement_of(transformed(entry.rows(), place.symmetry))});
  }
}

void album_slot(AppUi& ui, Rect slot, const app::AlbumPage& album, int index, int turn) {
  if (index >= static_cast<int>(album.entries.size())) {
    Ui::draw().AddRect(slot.min(), slot.max(), paint(ui.theme.outline, 0.5F), corner_radius);
    return paint_line(ui, slot, "?",
                      {.size = 20, .bold = true, .colour = ui.theme.muted, .align = Align::centre});
  }
  const int number = index + 1;
  if (button(ui, Id("entry", number), slot,
             {.label = game::album_caption({number}),
              .face = Face::icon_only,
              .pressed = number == album.picked.number})) {
    ui.send(app::ShowAlbum{album.n, {number}});
  }
  const TextStyle style{.size = 13, .bold = true, .align = Align::centre, .fixed_size = true};
  paint_line(ui, slot.cut_bottom(line_height(ui, style) + 2), cat(number), style);
  slot.cut_top(gap);
  paint_mini_board(ui, Rect::around(slot.centre(), slot.h, slot.h), album.entries[index], turn);
}

/// Empty slots show what is still to find, as far as `most`.
int slot_count(const app::AlbumPage& album, int most) {
  const std::uint64_t found = album.entries.size();
  const std::uint64_t wanted = album.from_link ? found : album.classes.value_or(UINT64_MAX);
  return static_cast<int>(std::min<std::uint64_t>(most, std::max(wanted, found)));
}

void slot_rows(AppUi& ui, Panel& panel, const app::AlbumPage& album, int first, int end, int columns,
               int turn) {
  const float width = (panel.width() + gap) / static_cast<float>(columns) - gap;
  for (; first < end; first += columns) {
    const Rect row = panel.row(std::min(width, 96.0F) + 12);
    for (int index = first; index < std::min(end, first + columns); ++index)
      album_slot(ui, row.column(index - first, columns), album, index, turn);
  }
}

void album_slots(AppUi& ui, Panel& panel, const app::GardenView& garden) {
  const app::AlbumPage& album = garden.album;
  const int found = static_cast<int>(album.entries.size());
  auto& leaf = ui.state<AlbumLeaf>();
  if (leaf.n != album.n || leaf.picked != album.picked.number || leaf.first >= found) {
    leaf = {album.n, album.picked.number, std::max(0, album.picked.number - 1) / album_spread * album_spread};
  }
  const int end = slot_count(album, leaf.first + album_spread);
  slot_rows(ui, panel, album, leaf.first, end, album_columns, garden.look.turn);
  if (found <= album_spread) return;
  const Rect row = panel.row();
  const int before = leaf.first;
  if (button(ui, "earlier", row.column(0, 2),
             // Translators: this and "Later" turn the album's pages.
             {.label = say("Earlier"), .enabled = before > 0, .repeats = true}))
    leaf.first -= album_spread;
  if (button(ui, "later", row.column(1, 2), {.label = say("Later"), .enabled = end < found, .repeats = true}))
    leaf.first += album_spread;
  if (leaf.first != before) ui.unsettle();
}

}  // namespace

void album_shelf(AppUi& ui, Panel& panel, const app::GardenView& garden, float room) {
  const app::AlbumPage& shelf = garden.shelf;
  const int columns = panel.width() < 340 ? album_columns : 6;
  const float row_height = (panel.width() + gap) / static_cast<float>(columns) + 12;
  const float heading_height = line_height(ui, {.size = 14}) + 2 * gap;
  const int rows = static_cast<int>(std::max(0.0F, room - heading_height + gap) / row_height);
  const int end = slot_count(shelf, std::min(album_spread, rows * columns));
  if (end == 0) return;
  panel.heading(sentences({say("Your album of {n} × {n}.", {{"n", shelf.n}}), album_tally(shelf)}));
  slot_rows(ui, panel, shelf, 0, end, columns, garden.look.turn);
}

void album_sheet(AppUi& ui, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  const app::AlbumPage& album = garden.album;
  Sheet sheet(ui, view, album.from_link ? say("A shared album") : say("Your album"), 520);
  Rect top = sheet->row();
  if (!album.from_link) {
    const Range sizes{say("Album size"), album.n, 1, max_board_size};
    if (const auto n =
            stepper(ui, "album-size", top.cut_left(2 * top.h + 60), sizes, say("Smaller"), say("Bigger")))
      ui.send(app::ShowAlbum{*n, {}});
    top.cut_left(gap);
  }
  label(ui, top.inset(4, 0),
        album.from_link ? sentences({with_full_stop(say("{n} × {n}", {{"n", album.n}})), album_tally(album)})
                        : album_tally(album),
        {.bold = true});

  if (album.picked.number > 0) picked_entry(ui, *sheet, view);
  album_slots(ui, *sheet, garden);
  const TextStyle note{.size = 14, .colour = ui.theme.muted};
  sheet->paragraph(
      album.entries.empty() && album.classes != std::uint64_t{0}
          ? say("Solve a garden of this size, and it will be kept here.")
          : say("Two solutions are of the same kind if you can turn or flip one into the other."),
      note);
  if (album.from_link || album.entries.empty()) return;
  if (toggle(ui, "album-in-links", sheet->row(), say("Share this page too"), album.in_links))
    ui.send(app::ShareAlbum{!album.in_links});
  if (album.in_links && button(ui, "share", sheet->row(), {.label = say("Share"), .icon = icon::share}))
    ui.send(app::ShowSheet{app::SheetId::share});
}

}  // namespace queens::ui
