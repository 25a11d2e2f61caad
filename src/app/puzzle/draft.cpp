#include "app/puzzle/draft.hpp"

#include "game/puzzle/verdict.hpp"

namespace queens::app {

void PuzzleDraft::resize(int n, Context& context) {
  session.put_hint_away();
  session.play(games.game().board_of_size(n), context);
}

std::optional<Advice> PuzzleDraft::advise(Context& /*context*/) {
  const std::vector<Square> undecided = game::judge_puzzle(clues()).undecided;
  if (undecided.empty()) return std::nullopt;
  return RockAdvice{undecided.front()};
}

bool PuzzleDraft::playable() const {
  using Finding = game::PuzzleVerdict::Finding;
  const Finding finding = game::judge_puzzle(clues()).finding;
  return finding == Finding::unique || finding == Finding::several;
}

ModeView PuzzleDraft::view(PuzzleView& puzzle, const Preferences& look) const {
  puzzle.stage = PuzzleView::Stage::setting_up;
  puzzle.title = say("Your own puzzle");
  puzzle.board = scene_of(games.board(), look);
  puzzle.board.solved = false;
  puzzle.can_clear = session.can_clear();
  puzzle.can_play_draft = puzzle.can_clear && playable();
  puzzle.status = puzzle.can_clear ? PlayStatus(game::judge_puzzle(clues())) : play_status::EmptyDraft{};
  session.show_hint(puzzle.board, puzzle.status);
  return session.view(puzzle.board, puzzle.status, look);
}

}  // namespace queens::app
