#include "app/puzzle/play.hpp"

#include <algorithm>

#include "app/garden/status.hpp"
#include "app/puzzle/hint_view.hpp"
#include "app/puzzle/moves.hpp"
#include "game/puzzle/verdict.hpp"
#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

using PuzzleAnswers = game::PuzzleVerdict::Answers;

std::string difficulty_words(const game::PuzzleVerdict& verdict) {
  if (verdict.level) return cat(' ', game::level_name(*verdict.level));
  if (verdict.answers == PuzzleAnswers::several) return ", several answers";
  return verdict.answers == PuzzleAnswers::none ? ", no answer" : "";
}

std::string puzzle_task_words(const Placement& clues) {
  return cat(clues.queens.empty() ? "Place " : "Add ", counted(clues.n - clues.queens.size(), "queen"),
             " so that no two share a row, a column or a diagonal.",
             clues.rocks.empty() ? "" : " Keep off the rocks.");
}

/// A solved board is shown clean.
game::Board without_marks(game::Board board) {
  for (const Square square : game::squares_with(board, game::Piece::mark)) board.set(square, {});
  return board;
}

/// The garden's sentence tells of a move on one square; a sweep needs telling too, for those who cannot see
/// it.
std::string sweep_words(const game::Game& game) {
  if (game.played() == 0) return {};
  const std::vector<game::Change>& changes = game.moves()[game.played() - 1].changes;
  const auto all_go = [&changes](game::Piece from, game::Piece to) {
    return changes.size() > 1 && std::all_of(changes.begin(), changes.end(), [=](const game::Change& change) {
             return change.before.piece == from && change.after.piece == to;
           });
  };
  if (all_go(game::Piece::none, game::Piece::mark)) return cat("You marked ", changes.size(), " squares. ");
  if (all_go(game::Piece::mark, game::Piece::none)) return cat("You rubbed out ", changes.size(), " marks. ");
  return {};
}

}  // namespace

void PuzzlePlay::apply(const Probe& command, bool mark_tool, Context& context) {
  if (command.as<AskHint>()) return ask_hint(context);
  hint_.reset();
  const EditRules rules{.tap_marks = mark_tool, .automatic_marks = settings.options.automatic_marks};
  if (const std::optional<game::Board> next = after_move(games.board(), command, rules, context)) {
    play(*next, context);
  }
  if (command.as<Clear>()) play(games.board().cleared(), context);
  if (command.as<Undo>() && can_undo()) games.undo(context);
  if (command.as<Redo>()) games.redo(context);
}

bool PuzzlePlay::can_undo() const {
  const game::Game& game = games.game();
  return game.can_undo() && game::is_puzzle_size(game.moves()[game.played() - 1].from_size);
}

const game::PuzzleHint* PuzzlePlay::shown_hint() const {
  return hint_ && hint_->board == games.board() ? &hint_->hint : nullptr;
}

void PuzzlePlay::play(const game::Board& next, Context& context) {
  if (!games.play(next, context)) return;
  const Placement puzzle = clues();
  if (!settings.options.timer) times.unrank(puzzle_id(puzzle), context);
  if (times.running()) context.changed(times);
  if (is_solved(next.placement())) {
    times.finish(puzzle_id(puzzle), puzzle.n, game::judge_puzzle(puzzle).level, context);
  }
}

void PuzzlePlay::ask_hint(Context& context) {
  if (const game::PuzzleHint* shown = shown_hint(); shown != nullptr && !shown->squares.empty()) {
    play(game::follow(*shown, games.board()), context);
    hint_.reset();
  } else if (!is_solved(games.board().placement())) {
    hint_ = ShownHint{game::puzzle_hint(games.board()), games.board()};
    times.unrank(puzzle_id(clues()), context);
  }
}

std::string PuzzlePlay::solved_words(std::optional<game::Level> level) const {
  const PuzzleTimes::Attempt* attempt = times.find(puzzle_id(clues()));
  if (!settings.options.timer || attempt == nullptr || attempt->milliseconds == 0) {
    return "Solved! Every queen has found her place.";
  }
  const int best = level ? times.best(games.board().size(), *level) : 0;
  const std::string solved = cat("Solved in ", clock_words(attempt->milliseconds), '!');
  if (!attempt->ranked) return solved;
  return attempt->milliseconds == best ? cat(solved, " That is your best time.")
                                       : cat(solved, " Your best time is ", clock_words(best), '.');
}

ModeView PuzzlePlay::view(PuzzleView& puzzle, const Preferences& preferences) const {
  const game::Board& board = games.board();
  const Placement given = clues();
  const std::uint32_t id = puzzle_id(given);
  const game::PuzzleVerdict verdict = game::judge_puzzle(given);
  puzzle.daily = !settings.daily_date.empty() && settings.daily_id == id && games.in_linked_game();

  puzzle.stage = PuzzleView::Stage::playing;
  puzzle.board = scene_of(is_solved(board.placement()) ? without_marks(board) : board, preferences);
  puzzle.board.notes.resize(puzzle.board.flags.size());
  for (const Square queen : given.queens) puzzle.board.notes[puzzle.board.index(queen)] = "fixed";
  puzzle.title = cat(given.n, " × ", given.n, difficulty_words(verdict));
  puzzle.can_clear = board != board.cleared();
  puzzle.next = {given.n, game::nearest_level(given.n, verdict.level.value_or(settings.options.level))};
  if (settings.options.automatic_marks && !puzzle.board.solved) show_automatic_marks(puzzle.board);
  if (settings.options.timer) {
    const PuzzleTimes::Attempt* attempt = times.find(id);
    puzzle.time = clock_words(attempt != nullptr ? attempt->milliseconds : 0);
  }

  ModeView view{.solved = puzzle.board.solved, .can_undo = can_undo(), .can_redo = games.game().can_redo()};
  if (view.solved) {
    view.status = {Status::Kind::solved, solved_words(verdict.level)};
  } else if (const game::PuzzleHint* hint = shown_hint()) {
    view.status.words = hint->text;
    show_puzzle_hint(*hint, puzzle.board);
  } else if (puzzle.can_clear) {
    view.status.words = sweep_words(games.game()) + garden_status(games.game(), preferences);
  } else {
    view.status.words =
        verdict.answers == PuzzleAnswers::none ? "This puzzle has no answer." : puzzle_task_words(given);
  }
  return view;
}

}  // namespace queens::app
