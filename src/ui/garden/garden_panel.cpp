#include "queens/placement.hpp"
#include "ui/garden/mini_board.hpp"
#include "ui/garden/parts.hpp"
#include "ui/kit/fields.hpp"

namespace queens::ui {
namespace {

/// The button for the thing to do next. Its label changes, and with one id it keeps the keyboard's focus.
Id onward_id() {
  return "onward";
}

/// Takes a button, square unless it is given a width, off the right of a row.
Rect end_of_row(Rect& row, float width = 0) {
  const Rect end = row.cut_right(std::max(width, row.h));
  row.cut_right(gap);
  return end;
}

/// Draws the album's entry for the solution on the board, turning until the two match.
void paint_turning_entry(AppUi& ui, Rect rect, const app::GardenView& garden, std::string_view key) {
  const Symmetry symmetry = garden.album_place->symmetry;
  paint_mini_board(ui, rect, garden.album_entry, garden.look.turn, symmetry,
                   turning_time(ui, key, garden.album_entry, symmetry));
}

void album_button(AppUi& ui, Rect rect, const app::GardenView& garden) {
  if (button(ui, "album", rect, {.label = say("Album"), .face = Face::icon_only}))
    ui.send(app::ShowAlbum{garden.board.n, *garden.album_place});
  paint_turning_entry(ui, rect.cut_left(rect.h).inset(7, 7), garden, "button");
  if (rect.w > 0) paint_line(ui, rect.cut_left(rect.w - gap), say("Album"), {.bold = true});
}

/// The size, and beside it the one thing to do next, if there is one.
void size_row(AppUi& ui, Rect row, const app::GardenView& garden) {
  const int n = garden.board.n;
  const Rect size = row.cut_left(2 * row.h + 60 * std::min(ui.display.text_scale, row.w / 320));
  row.cut_left(gap);
  if (const auto next =
          stepper(ui, "size", size, {say("Size"), n, 1, max_board_size}, say("Smaller"), say("Bigger")))
    ui.send(app::Resize{*next});

  if (garden.board.solved) {
    const float labelled = row.h + text_width(ui, say("Album"), {.bold = true}) + 12;
    const Rect album = garden.album_place ? end_of_row(row, row.w > 2 * labelled ? labelled : row.h) : Rect{};
    const std::string next = say("Try {n} × {n}", {{"n", garden.next_size}});
    if (garden.next_size > 0 && button(ui, onward_id(), row, {.label = next, .emphasis = Emphasis::primary}))
      ui.send(app::Resize{garden.next_size});
    if (garden.album_place) album_button(ui, album, garden);
  } else if (garden.offer_walks) {
    if (button(ui, onward_id(), row, {.label = say("Who should move?")})) ui.send(app::ShowWalks{true});
  } else if (garden.in_linked_game) {
    if (button(ui, "own-garden", row, {.label = say("My own garden")})) ui.send(app::OpenOwnGame{});
  } else if (n == 2 || n == 3) {
    if (button(ui, onward_id(), row, {.label = say("Show me why")})) ui.send(app::OpenLesson{n - 2});
  } else {
    paint_line(ui, row.inset(4, 0), say("{n} × {n} squares", {{"n", n}}), {.colour = ui.theme.muted});
  }
}

void lesson_row(AppUi& ui, Rect row, const app::PathView& path) {
  const int index = *path.lesson;
  const bool last = index + 1 == game::lesson_count;
  const Rect leave = ui.compact ? Rect{} : end_of_row(row);
  if (button(
          ui, "lessons", row.cut_left(row.w * 0.58F),
          {.label = say("Lesson {number} of {all}", {{"number", index + 1}, {"all", game::lesson_count}})})) {
    ui.send(app::ShowSheet{app::SheetId::path});
  }
  row.cut_left(gap);
  const std::string onward = last ? say("Finish") : path.goal_reached ? say("Next") : say("Skip");
  if (button(ui, onward_id(), row,
             {.label = onward, .emphasis = path.goal_reached ? Emphasis::primary : Emphasis::plain})) {
    ui.send(app::OpenLesson{index + 1});
  }
  if (!ui.compact && button(ui, "leave-path", leave,
                            {.label = say("Leave the path"), .icon = icon::close, .face = Face::icon_only})) {
    ui.send(app::OpenLesson{-1});
  }
}

void walk_rows(AppUi& ui, Panel& panel, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  if (view.environment.can.play) {
    Rect row = panel.row();
    const Rect stop = end_of_row(row);
    const Rect turn = end_of_row(row);
    if (button(ui, onward_id(), row.column(0, 2), {.label = say("Next move"), .emphasis = Emphasis::primary}))
      ui.send(app::MakeWalks{false});
    if (button(ui, "move-all", row.column(1, 2), {.label = say("Move all")})) ui.send(app::MakeWalks{true});
    if (button(ui, "turn", turn, {.label = say("Turn the view"), .icon = turn_icon, .face = Face::icon_only}))
      send_turn(ui, garden);
    if (button(ui, "hide-walks", stop,
               {.label = say("Hide the moves"), .icon = icon::close, .face = Face::icon_only}))
      ui.send(app::ShowWalks{false});
  }
  // The list starts at the second walk, because the status holds the first.
  const std::size_t listed_walks = std::min<std::size_t>(garden.walks.size(), max_board_size);
  for (std::size_t i = 1; i < listed_walks; ++i) panel.paragraph(garden.walks[i], {.size = 15});
  if (listed_walks < garden.walks.size())
    panel.paragraph(say_count("And {count} more.", "And {count} more.", garden.walks.size() - listed_walks),
                    {.size = 15});
}

}  // namespace

bool has_garden_panel(const Ui& ui, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  if (!view.environment.can.play) return garden.walks.size() > 1 || garden.album.from_link;
  return !ui.compact || garden.path.lesson || !garden.walks.empty() || garden.album.from_link;
}

void garden_panel(AppUi& ui, Panel& panel, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  if (!garden.walks.empty()) {
    walk_rows(ui, panel, view);
  } else if (garden.path.lesson && view.environment.can.play) {
    if (ui.display.height >= 680) {
      const TextStyle title{
          .bold = true, .colour = ui.theme.muted, .align = is_wide(ui) ? Align::left : Align::centre};
      label(ui, panel.row(line_height(ui, title)).inset(4, 0),
            game::lesson_title(game::lessons()[*garden.path.lesson]), title, "heading");
    }
    lesson_row(ui, panel.row(), garden.path);
  } else if (!ui.compact && view.environment.can.play) {
    const bool turned = garden.album_place && garden.album_place->symmetry != Symmetry::identity;
    if (turned && is_wide(ui) && ui.display.height >= 680) {
      const Rect row = panel.row(160);
      paint_turning_entry(ui, Rect::around(row.centre(), row.h - gap, row.h - gap), garden, "panel");
    }
    size_row(ui, panel.row(), garden);
  } else if (button(ui, "album", panel.row(), {.label = say("Album"), .icon = album_icon})) {
    ui.send(app::ShowSheet{app::SheetId::album});
  }
}

}  // namespace queens::ui
