#include "app/puzzle/draft.hpp"

#include "app/puzzle/moves.hpp"
#include "game/puzzle/verdict.hpp"

namespace queens::app {

void PuzzleDraft::apply(const Probe& command, bool rock_tool, Context& context) {
  advising_ = command.as<AskHint>() != nullptr;
  const EditRules rules{.marker = game::Piece::rock, .tap_marks = rock_tool};
  if (const std::optional<game::Board> next = after_move(games_.board(), command, rules, context)) {
    games_.play(*next, context);
  }
  if (const auto* resized = command.as<ResizeDraft>();
      resized != nullptr && game::is_puzzle_size(resized->n)) {
    games_.play(games_.game().board_of_size(resized->n), context);
  }
  if (command.as<Clear>()) games_.play(game::Board(games_.board().size()), context);
  if (command.as<Undo>()) games_.undo(context);
  if (command.as<Redo>()) games_.redo(context);
}

void PuzzleDraft::replace(const Placement& clues, Context& context) {
  games_.play(game::Board(clues), context);
}

bool PuzzleDraft::playable() const {
  using Answers = game::PuzzleVerdict::Answers;
  const Placement puzzle = clues();
  const Answers answers = game::judge_puzzle(puzzle).answers;
  return (answers == Answers::one || answers == Answers::several) && std::ssize(puzzle.queens) < puzzle.n;
}

ModeView PuzzleDraft::view(PuzzleView& puzzle, const Preferences& preferences) const {
  const game::PuzzleVerdict verdict = game::judge_puzzle(clues());
  puzzle.stage = PuzzleView::Stage::setting_up;
  puzzle.title = "Your own puzzle";
  puzzle.board = scene_of(games_.board(), preferences);
  puzzle.board.solved = false;
  puzzle.can_clear = !games_.board().occupied().empty();
  puzzle.can_play_draft = puzzle.can_clear && playable();

  ModeView view{.status = {.words = verdict.text},
                .can_undo = games_.game().can_undo(),
                .can_redo = games_.game().can_redo()};
  if (advising_ && !verdict.undecided.empty()) {
    puzzle.board.targets = {verdict.undecided.front()};
    view.status.words = cat("A rock on ", square_words(verdict.undecided.front()),
                            " would rule out an answer and leave another.");
  } else if (!puzzle.can_clear) {
    view.status.words = "Put down queens and rocks until there is only one way to finish the board.";
  }
  return view;
}

}  // namespace queens::app
