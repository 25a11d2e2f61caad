#include "ui/board/board.hpp"
#include "ui/frame/screen.hpp"
#include "ui/hint/hint_buttons.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/fields.hpp"
#include "ui/puzzle/bed_controls.hpp"
#include "ui/puzzle/daily_controls.hpp"
#include "ui/puzzle/puzzle_view.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

using PuzzleStage = app::PuzzleView::Stage;

/// The size and level, and under them the day and the time.
void puzzle_title(AppUi& ui, Rect rect, const app::PuzzleView& puzzle, Align align) {
  const TextStyle title{.size = 15, .bold = true, .align = align};
  const TextStyle detail{.size = 14, .colour = ui.theme.muted, .align = align};
  if (puzzle.daily != 0 || !puzzle.time.empty()) {
    std::string words = puzzle.time;
    if (puzzle.daily != 0) {
      const std::string day = puzzle.daily == puzzle.today ? say("Today") : app::day_words(puzzle.daily);
      // Translators: {day} is "Today" or "9 March", and {time} is the time spent, such as "2:05".
      words = words.empty() ? day : say("{day}, {time}", {{"day", day}, {"time", puzzle.time}});
    }
    Node& node = label(ui, rect.cut_bottom(rect.h / 2), words, detail);
    if (!puzzle.time.empty()) node.attribute("role", "timer");
  }
  label(ui, rect, puzzle.title, title, "heading");
}

void puzzle_play_row(AppUi& ui, Rect row, const app::PuzzleView& puzzle) {
  const Rect first = row.column(0, 3, 6);
  Rect middle = row.column(1, 3, 6);
  const Emphasis onward = puzzle.board.solved && !puzzle.has_result ? Emphasis::primary : Emphasis::plain;
  const bool shares = puzzle.has_result && puzzle.board.solved;
  const bool goes_on = puzzle.can_resume_own || puzzle.board.solved;
  if (goes_on &&
      button(ui, "go-on", first,
             {.label = puzzle.can_resume_own ? say("My puzzle") : say("Next"), .emphasis = onward})) {
    if (puzzle.can_resume_own) {
      ui.send(app::ResumePuzzle{});
    } else {
      ui.send(puzzle.next);
    }
  }
  if (!goes_on) middle = Rect{first.x + 4, first.y, middle.max().x - first.x - 4, first.h};
  if (!shares) {
    puzzle_title(ui, middle, puzzle, goes_on ? Align::centre : Align::left);
  } else if (button(ui, "share-result", middle,
                    {.label = say("Share result"), .emphasis = Emphasis::primary})) {
    ui.send(app::ShareResult{});
  }
  if (button(ui, "new-puzzle", row.column(2, 3, 6), {.label = say("New puzzle")}))
    ui.send(app::ShowSheet{app::SheetId::new_puzzle});
}

void puzzle_set_up_rows(AppUi& ui, Panel& panel, const app::PuzzleView& puzzle) {
  const Rect tools = panel.row();
  if (puzzle.board.rules.has_regions()) {
    bed_picker(ui, tools.column(0, 2), puzzle.bed, puzzle.board.n);
    // Translators: names the choice of what a tap places: a queen or a rock.
  } else if (const auto tool = choice(ui, "tool", tools.column(0, 2), say("Put down"),
                                      {say("Queen"), say("Rock")}, puzzle.second_tool ? 1 : 0)) {
    ui.send(app::UseSecondTool{*tool == 1});
  }
  const Range sizes{say("Size"), puzzle.board.n, game::min_puzzle_size,
                    game::largest_puzzle_size(puzzle.board.rules)};
  if (const auto n = stepper(ui, "size", tools.column(1, 2), sizes, say("Smaller"), say("Bigger")))
    ui.send(app::ResizeDraft{*n});

  const Rect exits = panel.row();
  // Translators: leaves the puzzle editor, or goes back to a menu.
  if (button(ui, "back", exits.column(0, 2), {.label = say("Back"), .icon = icon::left}))
    ui.send(app::SetUpPuzzle{false});
  // Translators: a button: play the puzzle that you have made.
  const Button play{.label = say("Play it"),
                    .icon = icon::play,
                    .emphasis = Emphasis::primary,
                    .enabled = puzzle.can_play_draft};
  if (button(ui, "play-draft", exits.column(1, 2), play)) ui.send(app::PlayDraft{});
}

int puzzle_panel_rows(const Ui& ui, const app::View& view) {
  if (!view.environment.can.play) return 0;
  if (puzzle_of(view).stage == PuzzleStage::setting_up) return 2;
  if (puzzle_of(view).today != 0) return 2;
  // In a small frame the board needs the room more.
  return ui.compact && ui.display.height < (is_wide(ui) ? 240.0F : 440.0F) ? 0 : 1;
}

}  // namespace

void puzzle_screen(AppUi& ui, const app::View& view) {
  const app::PuzzleView& puzzle = puzzle_of(view);
  const bool setting_up = puzzle.stage == PuzzleStage::setting_up;
  const int rows = puzzle_panel_rows(ui, view);
  const bool shows_rule =
      puzzle.shows_bed_rule && rows > 0 && ui.display.height >= (is_wide(ui) ? 420.0F : 640.0F);
  // The longest hint, a what-if, takes four lines on a phone.
  const int status_lines = (rows == 2 || !view.environment.can.play ? 2 : 3) + (ui.compact ? 0 : 1);
  const float panel_height =
      static_cast<float>(rows) * (ui.control_height() + gap) + (shows_rule ? bed_rule_height + gap : 0);
  // On the smallest phones a large board takes room from the panel, or its squares would be too small to tap.
  const float least_stage =
      puzzle.board.n >= 10 && rows == 2 && !shows_rule ? 0.53F : ScreenNeeds{}.least_stage;
  const ScreenAreas areas = begin_screen(ui, view,
                                         {.panel_height = panel_height,
                                          .least_stage = least_stage,
                                          .status_lines = status_lines,
                                          .offers = view.hint_offers.any()});

  BoardInput input = board(ui, areas.stage, puzzle.board,
                           {.interactive = view.environment.can.play,
                            .strokes = true,
                            .to_fill = puzzle.stage == app::PuzzleView::Stage::playing});
  input.send(ui);
  if (!input.stroke.empty()) ui.send(app::Sweep{std::move(input.stroke)});

  hint_buttons(ui, areas.offers, view.hint_offers);
  if (rows > 0 && areas.panel.h > 0) {
    Panel panel(ui, "puzzle", areas.panel, say("Puzzle"));
    if (setting_up) {
      puzzle_set_up_rows(ui, panel, puzzle);
    } else {
      if (shows_rule) bed_rule_picture(ui, panel.row(bed_rule_height), puzzle.board.look);
      // A short screen has no row to spare, so there the picture comes first only until the first move.
      if (!shows_rule && puzzle.shows_bed_rule && !puzzle.can_clear)
        bed_rule_picture(ui, panel.row(), puzzle.board.look);
      puzzle_play_row(ui, panel.row(), puzzle);
      if (puzzle.today != 0) today_row(ui, panel.row(), puzzle);
      if (is_roomy(ui) && panel.room() > 4 * ui.control_height()) {
        panel.heading(say("Another puzzle"));
        new_puzzle_rows(ui, panel, puzzle);
      }
    }
  }
  game_toolbar(ui, areas.toolbar, view, puzzle.can_clear);
}

}  // namespace queens::ui
