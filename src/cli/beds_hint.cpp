#include "cli/beds_hint.hpp"

#include "formats/board_text.hpp"
#include "game/puzzle/hint.hpp"
#include "game/square_words.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

using BedHintKind = game::PuzzleHint::Kind;

/// The page draws these squares. A terminal has to list them.
std::string marking_line(const game::PuzzleHint& hint) {
  std::string line = hint.text;
  for (std::size_t i = 0; i < hint.forced.size(); ++i) {
    line += cat("\n  Forced move ", i + 1, ": ", game::square_words(hint.forced[i]));
  }
  line += "\n  Marked:";
  for (const Square square : hint.squares) line += cat(" (", square.x, ", ", square.y, ')');
  return line + '\n';
}

}  // namespace

ExitStatus hint_among_beds(const Placement& placement, const Output& output) {
  game::Board board(placement);
  std::string text;
  Json steps = Json::array();
  game::PuzzleHint hint = game::puzzle_hint(board);
  for (; hint.kind == BedHintKind::mark; hint = game::puzzle_hint(board)) {
    text += marking_line(hint);
    steps.add(Json::object().add("message", hint.text).add("mark", formats::json_squares(hint.squares)));
    board = game::follow(hint, board);
  }
  if (hint.kind == BedHintKind::impossible) return output.fail(ExitStatus::no, hint.text);
  if (hint.kind == BedHintKind::gave_up) return output.fail(ExitStatus::gave_up, hint.text);

  const bool solved = hint.kind == BedHintKind::solved;
  const bool lifts = hint.kind == BedHintKind::wrong_queen;
  const std::string next = formats::write_board(game::follow(hint, board).placement());
  Json object = Json::object();
  object.add("status", solved ? "solved" : lifts ? "lift" : "place").add("message", hint.text);
  if (lifts) {
    object.add("lift", formats::json_squares(hint.squares));
  } else if (!solved) {
    object.add("place", formats::json_square(hint.squares.front()))
        .add("rule", hint.kind == BedHintKind::search ? "search" : "deduction");
  }
  if (!solved) object.add("steps", steps).add("next", next);
  output.answer(text + hint.text, object);
  if (!solved && !output.json()) print_note(cat("After that: ", next));
  return ExitStatus::yes;
}

}  // namespace queens::cli
