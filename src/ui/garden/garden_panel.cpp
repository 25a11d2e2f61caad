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

/// Shows the album's entry for the solution on the board, turning until the two match.
void album_button(AppUi& ui, Rect rect, const app::GardenView& garden) {
  if (button(ui, "album", rect, {.label = say("Album"), .face = Face::icon_only}))
    ui.send(app::ShowAlbum{garden.board.n, *garden.album_place});
  const Symmetry symmetry = garden.album_place->symmetry;
  paint_mini_board(ui, rect.cut_left(rect.h).inset(7, 7), garden.album_entry, garden.look.turn, symmetry,
                   turning_time(ui, "button", garden.album_entry, symmetry));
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
  const Rect leave = ui.compact ? Rect{} : end_of_row(row);
  if (button(ui, "lessons", row.cut_left(row.w * 0.58F),
             {.label = say("Lesson {number} of {all}", {{"number", app::place_on_path(*path.lesson) + 1},
                                                        {"all", game::lesson_count}})})) {
    ui.send(app::ShowSheet{app::SheetId::path});
  }
  row.cut_left(gap);
  // Translators: buttons that end the last lesson, go to the next one, or skip this one.
  const std::string onward = !path.next ? say("Finish") : path.goal_reached ? say("Next") : say("Skip");
  if (button(ui, onward_id(), row,
             {.label = onward, .emphasis = path.goal_reached ? Emphasis::primary : Emphasis::plain})) {
    ui.send(app::OpenLesson{path.next.value_or(-1)});
  }
  if (!ui.compact && button(ui, "leave-path", leave,
                            // Translators: the guided path, which is a row of lessons.
                            {.label = say("Leave the path"), .icon = icon::close, .face = Face::icon_only})) {
    ui.send(app::OpenLesson{-1});
  }
}

/// Next move stands where "Who should move?" stood, and where nothing harmful comes after the last move.
void walk_buttons(AppUi& ui, Rect row, const app::GardenView& garden) {
  if (button(ui, "hide-walks", row.cut_left(row.h),
             {.label = say("Hide the moves"), .icon = icon::close, .face = Face::icon_only}))
    ui.send(app::ShowWalks{false});
  row.cut_left(gap);
  if (button(ui, "turn", row.cut_left(row.h),
             // Translators: rotates the board by a quarter.
             {.label = say("Turn the view"), .icon = turn_icon, .face = Face::icon_only, .repeats = true}))
    send_turn(ui, garden);
  row.cut_left(gap);
  // Translators: a button that carries out all the moves.
  if (button(ui, "move-all", row.column(0, 2), {.label = say("Move all")})) ui.send(app::MakeWalks{true});
  if (button(ui, "next-move", row.column(1, 2),
             {.label = say("Next move"), .emphasis = Emphasis::primary, .repeats = true}))
    ui.send(app::MakeWalks{false});
}

void walk_list(AppUi& ui, Panel& panel, const app::GardenView& garden) {
  // The list starts at the second walk, because the status holds the first.
  const std::size_t listed_walks = std::min<std::size_t>(garden.walks.size(), max_board_size);
  std::string lines;
  for (std::size_t i = 1; i < listed_walks; ++i) lines += cat(i > 1 ? "\n" : "", garden.walks[i]);
  if (listed_walks < garden.walks.size())
    lines +=
        // Translators: more moves, after a list of them.
        cat('\n', say_count("And {count} more.", "And {count} more.", garden.walks.size() - listed_walks));
  if (lines.empty()) return;
  const float size = ui.spacious ? 17 : ui.display.height < 640 ? 13 : 15;
  panel.paragraph(lines, {.size = size, .align = is_wide(ui) ? Align::left : Align::centre});
}

Id garden_panel_id(const app::GardenView& garden) {
  return garden.walks.empty() ? Id("garden") : Id("walks");
}

/// The walks' buttons stand outside the list, so that they stay in sight however it scrolls.
float walk_buttons_height(const Ui& ui, const app::View& view) {
  return view.environment.can.play && !garden_of(view).walks.empty() ? ui.control_height() + gap : 0;
}

}  // namespace

bool has_garden_panel(const Ui& ui, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  if (!view.environment.can.play) return garden.walks.size() > 1 || garden.album.from_link;
  return !ui.compact || garden.path.lesson || !garden.walks.empty() || garden.album.from_link;
}

float garden_panel_height(Ui& ui, const app::View& view) {
  if (!has_garden_panel(ui, view)) return 0;
  return Panel::needed_height(ui, garden_panel_id(garden_of(view))) + walk_buttons_height(ui, view);
}

void garden_panel(AppUi& ui, Rect rect, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  const bool roomy = is_roomy(ui) && !garden.look.large_view;
  if (const float height = walk_buttons_height(ui, view); height > 0) {
    const Rect row = roomy ? rect.cut_top(height) : rect.cut_bottom(height);
    walk_buttons(ui, row.inset(Panel::panel_margin, gap / 2), garden);
  }
  Panel panel(ui, garden_panel_id(garden), rect, say("Garden"));
  if (!garden.walks.empty()) {
    walk_list(ui, panel, garden);
  } else if (garden.path.lesson && view.environment.can.play) {
    if (ui.display.height >= 680 && !roomy) {
      const TextStyle title{
          .bold = true, .colour = ui.theme.muted, .align = is_wide(ui) ? Align::left : Align::centre};
      label(ui, panel.row(line_height(ui, title)).inset(4, 0),
            game::lesson_title(game::lessons()[*garden.path.lesson]), title, "heading");
    }
    lesson_row(ui, panel.row(), garden.path);
    if (roomy) path_card(ui, panel, garden.path);
  } else if (!ui.compact && view.environment.can.play) {
    size_row(ui, panel.row(), garden);
    if (!roomy) return;
    album_shelf(ui, panel, garden, panel.room() - 2 * ui.control_height());
    path_card(ui, panel, garden.path);
  } else if (button(ui, "album", panel.row(), {.label = say("Album"), .icon = album_icon})) {
    ui.send(app::ShowSheet{app::SheetId::album});
  }
}

}  // namespace queens::ui
