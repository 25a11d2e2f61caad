#include "game/puzzle/hint.hpp"

#include <algorithm>
#include <utility>

#include "game/puzzle/clues.hpp"
#include "game/puzzle/completions.hpp"
#include "game/puzzle/deduction.hpp"
#include "queens/conflicts.hpp"

namespace queens::game {
namespace {

using PuzzleHintKind = PuzzleHint::Kind;

/// More squares than this make the sentence too long to follow; the next hint names the rest.
constexpr std::size_t most_squares_named = 3;

bool lists_square(const std::vector<Square>& squares, Square square) {
  return std::find(squares.begin(), squares.end(), square) != squares.end();
}

/// What closes the other squares of a group with one square left: rocks, attackers and marks.
std::vector<Square> why_others_are_closed(const Deduction& step, const Board& board) {
  const std::vector<Square> queens = board.placement().queens;
  std::vector<Square> causes;
  for (const Square other : board.rules().squares_of(step.group, board.size())) {
    if (other == step.squares.front()) continue;
    const Square cause = board.at(other).piece == Piece::rock
                             ? other
                             : board.rules().attacker_of(other, queens).value_or(other);
    if (!lists_square(causes, cause)) causes.push_back(cause);
  }
  return causes;
}

std::vector<ProofStep> steps_of(const Deduction& deduction) {
  if (!deduction.confined.empty()) return {};
  if (deduction.level == Level::easy) return {{{}, deduction.group, deduction.squares}};
  std::vector<ProofStep> steps;
  std::vector<Square> failed;
  for (const Square square : deduction.squares) {
    ProofStep step{{square}, deduction.group, {}, failed};
    for (const ForcedQueen& queen : deduction.forced) {
      steps.push_back({step.supposed, queen.group, {queen.square}, {}, step.forced});
      step.supposed.push_back(queen.square);
      step.forced = true;
    }
    steps.push_back(step);
    failed.push_back(square);
  }
  return steps;
}

PuzzleHint hint_of_deduction(Deduction step, const Board& board, const OpenSquares& open) {
  if (step.confined.empty()) step.squares.resize(std::min(step.squares.size(), most_squares_named));
  const bool places = technique_of(step) == Technique::last_square;
  PuzzleHint hint{.kind = places ? PuzzleHintKind::place : PuzzleHintKind::mark,
                  .squares = step.squares,
                  .support = places ? why_others_are_closed(step, board) : open.open_squares_of(step.group),
                  .group = step.group};
  for (std::size_t i = 1; i < step.confined.size(); ++i) {
    for (const Square square : open.open_squares_of(step.confined[i])) hint.support.push_back(square);
  }
  for (const ForcedQueen& queen : step.forced) hint.forced.push_back(queen.square);
  hint.proof = {board.placement().queens, steps_of(step)};
  hint.facts = std::move(step);
  return hint;
}

/// `right` is the board with the clues and those of the player's queens that are known to be right. The
/// reason may count on `right_marks`.
PuzzleHint hint_of_wrong_queen(Square queen, const Placement& right, const std::vector<Square>& right_marks) {
  PuzzleHint hint{.kind = PuzzleHintKind::wrong_queen, .squares = {queen}};
  const OpenSquares open(right);
  Placement wrong = right;
  wrong.queens.push_back(queen);
  if (const std::optional<Square> attacker = right.rules.attacker_of(queen, right.queens)) {
    hint.support = {*attacker};
    hint.facts = fact::QueenAttacked{queen, *attacker};
  } else if (const OpenSquares::Groups empty = open.with(queen).survey().empty; empty != 0) {
    hint.group = OpenSquares::first_group(empty);
    hint.support = open.open_squares_of(*hint.group);
    hint.proof = {wrong.queens, {{{}, *hint.group, {}}}};
    hint.facts = fact::QueenEmptiesGroup{queen, *hint.group, hint.proof};
  } else {
    wrong.rocks.insert(wrong.rocks.end(), right_marks.begin(), right_marks.end());
    hint.proof = prove_dead_end(wrong);
    hint.facts = fact::QueenLeadsNowhere{queen, hint.proof};
  }
  return hint;
}

/// Takes in the player's queens and marks one at a time, and keeps a completion that agrees with all so far.
/// In a puzzle with one answer it refuses just those that differ from the answer. In one with several it
/// refuses only what no answer allows, so that a player is never steered away from a good one.
class MistakeFinder {
 public:
  explicit MistakeFinder(Placement clues) : right_(std::move(clues)), open_(right_) {
    possible_ = agrees(open_);
  }

  [[nodiscard]] bool possible() const { return possible_; }
  [[nodiscard]] bool gave_up() const { return gave_up_; }
  [[nodiscard]] const Placement& right() const { return right_; }
  [[nodiscard]] const OpenSquares& open() const { return open_; }
  [[nodiscard]] const std::vector<Square>& answer() const { return answer_; }

  bool accept_queen(Square queen) {
    if (!lists_square(answer_, queen) && !(open_.is_open(queen) && agrees(open_.with(queen)))) return false;
    open_.place(queen);
    right_.queens.push_back(queen);
    return true;
  }

  bool accept_mark(Square mark) {
    OpenSquares next = open_;
    next.close(mark);
    if (lists_square(answer_, mark) && !agrees(next)) return false;
    open_ = next;
    return true;
  }

 private:
  bool agrees(const OpenSquares& open) {
    if (gave_up_) return false;
    Completions completions = find_completions(open, 1, interactive_search_budget);
    gave_up_ = completions.gave_up;
    if (completions.found.empty()) return false;
    answer_ = std::move(completions.found.front());
    return true;
  }

  Placement right_;
  OpenSquares open_;
  std::vector<Square> answer_;
  bool possible_ = false;
  bool gave_up_ = false;
};

std::optional<PuzzleHint> first_mistake(const Board& board, MistakeFinder& finder) {
  std::vector<Square> wrong;
  for (const Square queen : squares_with(board, Piece::queen)) {
    if (!finder.accept_queen(queen)) wrong.push_back(queen);
  }
  // Explained only now, so that the reason can rest on every right queen.
  const std::vector<Square> marks = squares_with(board, Piece::mark);
  if (!wrong.empty()) {
    std::vector<Square> right_marks = marks;
    std::erase_if(right_marks, [&](Square mark) { return lists_square(finder.answer(), mark); });
    return hint_of_wrong_queen(wrong.front(), finder.right(), right_marks);
  }
  for (const Square mark : marks) {
    if (finder.accept_mark(mark)) continue;
    return PuzzleHint{
        .kind = PuzzleHintKind::wrong_mark, .squares = {mark}, .facts = fact::MarkHidesAnswer{mark}};
  }
  return std::nullopt;
}

PuzzleHint hint_by_search(const MistakeFinder& finder) {
  const OpenSquares& open = finder.open();
  const Group group = open.tightest_group();
  const Square square = *std::find_if(finder.answer().begin(), finder.answer().end(),
                                      [&](Square queen) { return open.rules().holds(group, queen); });
  return {.kind = PuzzleHintKind::search,
          .squares = {square},
          .facts = fact::SearchedSquare{square, group},
          .proof = {finder.right().queens, {{{}, group, open.open_squares_of(group)}}}};
}

PuzzleHint unworded_puzzle_hint(const Board& board) {
  const PuzzleHint impossible{.kind = PuzzleHintKind::impossible, .facts = fact::NoAnswer{}};
  const Placement clues = clues_of(board);
  if (!is_puzzle_size_under(clues.rules, clues.n) || has_attack(clues)) return impossible;
  MistakeFinder finder(clues);
  const std::optional<PuzzleHint> mistake = finder.possible() ? first_mistake(board, finder) : impossible;
  if (finder.gave_up()) return {.kind = PuzzleHintKind::gave_up, .facts = fact::TooTangled{}};
  if (mistake) return *mistake;
  if (finder.open().finished()) return {.kind = PuzzleHintKind::solved, .facts = fact::AllPlaced{}};
  const std::optional<Deduction> step = next_deduction(finder.open());
  return step ? hint_of_deduction(*step, board, finder.open()) : hint_by_search(finder);
}

}  // namespace

PuzzleHint puzzle_hint(const Board& board) {
  PuzzleHint hint = unworded_puzzle_hint(board);
  hint.text = puzzle_hint_words(hint.facts);
  if (hint.group) hint.lane = lane_of(*hint.group);
  return hint;
}

Board follow(const PuzzleHint& hint, Board board) {
  for (const Square square : hint.squares) {
    if (hint.kind == PuzzleHintKind::place || hint.kind == PuzzleHintKind::search) {
      board.place(square);
    } else {
      board.set(square, {hint.kind == PuzzleHintKind::mark ? Piece::mark : Piece::none});
    }
  }
  return board;
}

}  // namespace queens::game
