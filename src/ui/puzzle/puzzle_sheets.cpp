#include <array>

#include "ui/frame/screen.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/fields.hpp"
#include "ui/puzzle/daily_controls.hpp"
#include "ui/puzzle/puzzle_view.hpp"
#include "ui/screens.hpp"

namespace queens::ui {
namespace {

/// By game::Level.
constexpr std::array level_advice = {
    phrase("Look for a row or a column with only one free square."),
    phrase("Also look for squares where a queen would wipe out a whole row or column."),
    phrase("Also ask “what if?” and think a few queens ahead.")};
constexpr std::array bed_level_advice = {
    phrase("Look for a bed that lies in one row or column, and so takes it."),
    phrase("Also look for squares that would wipe out a whole bed, and for two beds in two lines."),
    phrase("Also look for three or four beds in as many lines, and ask “what if?”")};

void choose_size_and_level(AppUi& ui, Panel& sheet, const app::PuzzleView& puzzle) {
  app::PuzzleOptions next = puzzle.options;
  kind_choice(ui, sheet.row(), next);
  Rect size = sheet.row();
  const game::SizeRange made = game::generated_sizes(puzzle.options.kind);
  const Range sizes{say("Size"), next.n, made.least, made.most};
  const Rect control = size.cut_right(2 * size.h + 60);
  paint_line(ui, size.inset(4, 0), say("Size: {n} × {n}", {{"n", next.n}}));
  if (const auto n = stepper(ui, "size", control, sizes, say("Smaller"), say("Bigger"))) next.n = *n;
  if (const auto level = choice(
          ui, "level", sheet.row(), say("Level"),
          {say_as("puzzle level", "Easy"), say_as("puzzle level", "Medium"), say_as("puzzle level", "Hard")},
          static_cast<int>(next.level))) {
    next.level = static_cast<game::Level>(*level);
  }
  if (next != puzzle.options) ui.send(app::SetPuzzleOptions{next});
}

}  // namespace

void kind_choice(AppUi& ui, Rect row, app::PuzzleOptions options) {
  const Alternatives kinds{game::kind_words(game::PuzzleKind::rocks),
                           game::kind_words(game::PuzzleKind::beds)};
  // Translators: the kind of puzzle: rocks or flower beds.
  if (const auto kind = choice(ui, "kind", row, say("Kind"), kinds, static_cast<int>(options.kind))) {
    options.kind = static_cast<game::PuzzleKind>(*kind);
    ui.send(app::SetPuzzleOptions{options});
  }
}

void play_switches(AppUi& ui, Rect row, app::PuzzleOptions options) {
  const app::PuzzleOptions before = options;
  const std::string timer = say("Timer");
  const Rect second = row.cut_right(std::min(row.w * 0.46F, toggle_width(ui, timer)));
  row.cut_right(gap);
  options.automatic_marks ^=
      toggle(ui, "automatic-marks", row, say("Automatic marks"), options.automatic_marks);
  options.timer ^= toggle(ui, "timer", second, timer, options.timer);
  if (options != before) ui.send(app::SetPuzzleOptions{options});
}

void puzzle_help(Panel& help) {
  help.paragraph(say(
      "Tap a square to mark it, again to place a queen there, and again to empty it. Drag to mark many "
      "squares, or from a mark to rub marks out. With a keyboard: arrows move, Enter places, M marks and H "
      "asks for a hint."));
}

void puzzle_sheet(AppUi& ui, const app::View& view) {
  if (view.sheet != app::SheetId::new_puzzle) return calendar_sheet(ui, view);
  Sheet sheet(ui, view, say("New puzzle"));
  new_puzzle_rows(ui, *sheet, puzzle_of(view));
}

void new_puzzle_rows(AppUi& ui, Panel& panel, const app::PuzzleView& puzzle) {
  const auto [n, level, kind] = app::NewPuzzle{puzzle.options.n, puzzle.options.level, puzzle.options.kind};
  const bool beds = kind == game::PuzzleKind::beds;
  const bool offered = game::offers(kind, n, level);
  choose_size_and_level(ui, panel, puzzle);

  const std::string& best = puzzle.best_times[static_cast<std::size_t>(level)];
  const std::string advice =
      offered ? sentences({say((beds ? bed_level_advice : level_advice)[static_cast<std::size_t>(level)]),
                           best.empty() ? "" : say("Your best time is {time}.", {{"time", best}})})
              : game::why_not_offered(kind, n, level);
  // A fixed height keeps the buttons under the finger while the size and the level change.
  const TextStyle style{.size = 14, .colour = offered ? ui.theme.muted : ui.theme.ink};
  const auto details = [&] {
    paragraph(ui, panel.row(3 * line_height(ui, style)).inset(4, 0), advice, style);
    play_switches(ui, panel.row(), puzzle.options);
  };
  // In a desktop's column Start comes first, or it would be out of sight.
  if (!is_roomy(ui)) details();
  const Rect start = panel.row();
  if (puzzle.can_resume_size &&
      // Translators: with the puzzle that I was making.
      button(ui, "resume-size", start.column(0, 2), {.label = say("Go on with mine")})) {
    ui.send(app::ResumePuzzle{n});
  }
  if (button(
          ui, "start", puzzle.can_resume_size ? start.column(1, 2) : start,
          // Translators: a button that begins a puzzle.
          {.label = say("Start"), .icon = icon::play, .emphasis = Emphasis::primary, .enabled = offered})) {
    ui.send(app::NewPuzzle{n, level, kind});
  }
  if (is_roomy(ui)) details();
  const Rect others = panel.row();
  if (button(ui, "daily", others.column(0, 2), {.label = say("Daily puzzle")}))
    ui.send(app::OpenDailyPuzzle{kind});
  // Translators: my own puzzle.
  if (button(ui, "make-own", others.column(1, 2), {.label = say("Make my own")}))
    ui.send(app::SetUpPuzzle{true});
  // The same height for either kind keeps the choice between them under the finger.
  const TextStyle small{.size = 14, .colour = ui.theme.muted};
  paragraph(ui, panel.row(3 * line_height(ui, small)).inset(4, 0),
            beds ? say("One in each row, column and bed, and no two touch. This kind of puzzle is known as "
                       "Star Battle.")
                 : say("No two queens share a row, a column or a diagonal, and none stands on a rock."),
            small);
}

}  // namespace queens::ui
