#include "app/puzzle/puzzle_play.hpp"

#include <array>

#include "game/puzzle/verdict.hpp"
#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

using PuzzleAnswers = game::PuzzleVerdict::Answers;

Phrase title_phrase(const game::PuzzleVerdict& verdict) {
  static constexpr std::array by_level{phrase("{n} × {n} easy"), phrase("{n} × {n} medium"),
                                       phrase("{n} × {n} hard")};
  if (verdict.level) return by_level[static_cast<std::size_t>(*verdict.level)];
  if (verdict.answers == PuzzleAnswers::several) return phrase("{n} × {n}, several answers");
  return verdict.answers == PuzzleAnswers::none ? phrase("{n} × {n}, no answer") : phrase("{n} × {n}");
}

game::Board without_marks(game::Board board) {
  for (const Square square : game::squares_with(board, game::Piece::mark)) board.set(square, {});
  return board;
}

/// Marks every empty square that a queen attacks. These marks are only drawn, so they go when the queen does.
void draw_automatic_marks(Scene& scene) {
  for (std::uint8_t& flags : scene.flags) {
    if ((flags & is_attacked) != 0 && (flags & has_queen) == 0) flags |= has_mark;
  }
}

}  // namespace

PuzzlePlay::PuzzlePlay(game::PuzzleKind kind, const PuzzleSettings& shared_settings)
    : games(kind == game::PuzzleKind::beds ? "beds" : "puzzle", game::Board(1), game::clues_of),
      settings(shared_settings),
      times(kind == game::PuzzleKind::beds ? "beds-times" : "puzzle-times") {}

std::optional<Advice> PuzzlePlay::advise(Context& context) {
  if (is_solved(games.board().placement())) return std::nullopt;
  times.unrank(puzzle_id(clues()), context);
  return game::puzzle_hint(games.board());
}

void PuzzlePlay::reward(const game::Board& /*before*/, Context& context) {
  const Placement puzzle = clues();
  if (!settings.options.timer) times.unrank(puzzle_id(puzzle), context);
  if (times.running()) context.changed(times);
  if (is_solved(games.board().placement())) {
    times.finish(puzzle_id(puzzle), puzzle.n, game::judge_puzzle(puzzle).level, context);
  }
}

play_status::PuzzleWin PuzzlePlay::win(const Placement& given, std::optional<game::Level> level) const {
  const PuzzleTimes::Attempt* attempt = times.find(puzzle_id(given));
  if (!settings.options.timer || attempt == nullptr) return {};
  if (!attempt->ranked || !level) return {attempt->milliseconds};
  return {attempt->milliseconds, times.best(given.n, *level)};
}

PlayStatus PuzzlePlay::status(const Placement& given, const game::PuzzleVerdict& verdict) const {
  using namespace play_status;
  if (is_solved(given)) return GivenSolution{};
  if (is_solved(games.board().placement())) return Solved{win(given, verdict.level)};
  if (session.can_clear()) {
    Position position = position_of(games.game());
    position.swept = last_sweep(games.game());
    return position;
  }
  if (verdict.answers == PuzzleAnswers::none) return NoAnswer{};
  return PuzzleTask{given};
}

ModeView PuzzlePlay::view(PuzzleView& puzzle, const Preferences& look) const {
  const game::Board& board = games.board();
  const Placement given = clues();
  const std::uint32_t id = puzzle_id(given);
  const game::PuzzleVerdict verdict = game::judge_puzzle(given);
  puzzle.daily = !settings.daily_date.empty() && settings.daily_id == id && games.in_linked_game();

  puzzle.stage = PuzzleView::Stage::playing;
  puzzle.board = scene_of(is_solved(board.placement()) ? without_marks(board) : board, look);
  puzzle.board.notes.resize(puzzle.board.flags.size());
  // Translators: ends the spoken name of a square whose queen is one of a puzzle's clues.
  const std::string fixed = say("fixed");
  for (const Square queen : given.queens) puzzle.board.notes[puzzle.board.index(queen)] = fixed;
  puzzle.title = say(title_phrase(verdict), {{"n", given.n}});
  puzzle.can_clear = session.can_clear();
  const game::PuzzleKind kind = game::kind_of(given.rules);
  const int n = game::generated_sizes(kind).nearest(given.n);
  puzzle.next = {n, game::nearest_level(kind, n, verdict.level.value_or(settings.options.level)), kind};
  puzzle.shows_bed_rule = kind == game::PuzzleKind::beds && !times.finished_other_than(id);
  if (settings.options.automatic_marks && !puzzle.board.solved) draw_automatic_marks(puzzle.board);
  if (settings.options.timer) {
    const PuzzleTimes::Attempt* attempt = times.find(id);
    puzzle.time = clock_words(attempt != nullptr ? attempt->milliseconds : 0);
  }
  puzzle.status = status(given, verdict);
  session.show_hint(puzzle.board, puzzle.status);
  session.show_win(puzzle.board, puzzle.status);
  return session.view(puzzle.board, puzzle.status, look);
}

}  // namespace queens::app
