#include "ui/frame/sheet.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/fields.hpp"
#include "ui/share/sheets.hpp"

namespace queens::ui {
namespace {

using app::Handout;

void labelled_stepper(AppUi& ui, const Id& id, Rect row, const Range& range, const std::string& down,
                      const std::string& up, int& value) {
  const Rect control = row.cut_right(2 * row.h + 60);
  paint_line(ui, row.inset(4, 0), range.label);
  value = stepper(ui, id, control, range, down, up).value_or(value);
}

/// Says what will be printed. Beside a set of puzzles stands the button that makes a new one.
void summary_row(AppUi& ui, Panel& panel, const app::ShareView& share) {
  if (share.options.handout != Handout::puzzles) return share_note(ui, panel, share.note);
  const TextStyle style{.size = 14, .colour = ui.theme.muted};
  const float side = 2 * ui.control_height() + gap;
  Rect row = panel.row(
      std::max(ui.control_height(), text_height(ui, share.note, panel.width() - side - gap, style)));
  const Rect beside = Rect::around(row.cut_right(side).centre(), side, ui.control_height());
  paragraph(ui, row.inset(gap / 2, 0), share.note, style);
  // Translators: a button that makes other puzzles for the worksheet.
  share_button(ui, "new-set", beside, say("New set"), app::ShareAction::new_puzzles, false, !share.making);
  if (share.making)
    progress_bar(ui, "making", {row.x + 4, row.max().y - 4, row.w - 2 * gap, 4}, say("Making puzzles"),
                 *share.making);
}

}  // namespace

void print_sheet(AppUi& ui, const app::View& view, const app::ShareView& share, app::ShareOptions& next) {
  Sheet sheet(ui, view, say("Print a worksheet"));
  const Handout handout = next.handout;
  Alternatives handouts{say_as("kind of worksheet", "Empty"), say("Puzzles")};
  if (share.has_board) handouts.push_back(say("This board"));
  take_choice(next.handout,
              choice(ui, "handout", *sheet, say("Worksheet"), handouts, static_cast<int>(handout)));
  const game::SizeRange sizes = share.options.sizes();
  if (handout == Handout::puzzles) {
    take_choice(next.kind,
                choice(ui, "kind", sheet->row(), say("Kind"),
                       {game::kind_words(game::PuzzleKind::rocks), game::kind_words(game::PuzzleKind::beds)},
                       static_cast<int>(next.kind)));
  }
  if (handout != Handout::board) {
    labelled_stepper(ui, "size", sheet->row(), {say("Size"), next.n, sizes.least, sizes.most}, say("Smaller"),
                     say("Bigger"), next.n);
  }
  if (handout == Handout::puzzles) {
    take_choice(next.level, choice(ui, "level", sheet->row(), say("Level"),
                                   {say_as("puzzle level", "Easy"), say_as("puzzle level", "Medium"),
                                    say_as("puzzle level", "Hard")},
                                   static_cast<int>(share.options.offered_level())));
    labelled_stepper(ui, "pages", sheet->row(), {say("Pages"), next.pages, 1, app::max_puzzle_pages},
                     say("Fewer pages"), say("More pages"), next.pages);
  }
  summary_row(ui, *sheet, share);
  take_choice(next.paper, choice(ui, "paper", sheet->row(), say("Paper"),
                                 // Translators: the paper size US Letter.
                                 {"A4", say_as("paper size", "Letter")}, static_cast<int>(next.paper)));
  // Print comes before the extra pages, so that it is in sight on the smallest phone.
  const Rect row = sheet->row();
  // Translators: a verb, on a button.
  share_button(ui, "print", row.column(0, 2), say("Print"), app::ShareAction::print, true, share.can_print);
  share_button(ui, "save", row.column(1, 2), say("Save as a file"), app::ShareAction::save_worksheet, false,
               share.can_print);

  sheet->heading(say("Also print"));
  next.key ^= toggle(ui, "key", sheet->row(), say("Answer key"), next.key);
  if (share.offers_counters)
    next.counters ^= toggle(ui, "counters", sheet->row(), say("Counters to cut out"), next.counters);
  next.guide ^= toggle(ui, "guide", sheet->row(), say("How to run the activity"), next.guide);
  if (handout == Handout::board || (handout == Handout::gardens && next.counters))
    names_switch(ui, *sheet, share);
}

}  // namespace queens::ui
