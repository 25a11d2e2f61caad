#include "game/puzzle/hint.hpp"

#include <algorithm>

#include "game/puzzle/clues.hpp"
#include "game/puzzle/completions.hpp"
#include "game/puzzle/deduction.hpp"
#include "game/square_words.hpp"
#include "queens/conflicts.hpp"
#include "queens/text.hpp"

namespace queens::game {
namespace {

using PuzzleHintKind = PuzzleHint::Kind;

/// More squares than this make the sentence too long to follow; the next hint names the rest.
constexpr std::size_t most_squares_named = 3;

std::string lane_words(Lane lane) {
  return cat(lane.is_row ? "row " : "column ", lane.index);
}

/// Where a square lies along a lane: "column 5" for a square of a row.
std::string crossing_words(Lane lane, Square square) {
  return lane_words({!lane.is_row, lane.is_row ? square.x : square.y});
}

bool lists_square(const std::vector<Square>& squares, Square square) {
  return std::find(squares.begin(), squares.end(), square) != squares.end();
}

std::optional<Square> attacker_of(Square square, const std::vector<Square>& queens) {
  for (const Square queen : queens) {
    if (attacks(queen, square)) return queen;
  }
  return std::nullopt;
}

PuzzleHint explain_single(const Deduction& step, const Board& board) {
  const Square square = step.squares.front();
  PuzzleHint hint{PuzzleHintKind::place,
                  cat("In ", lane_words(step.lane), ", only ", crossing_words(step.lane, square),
                      " is still free, so a queen must go there."),
                  step.squares, step.lane};
  const std::vector<Square> queens = board.placement().queens;
  for (int i = 0; i < board.size(); ++i) {
    const Square other = step.lane.at(i);
    if (other == square) continue;
    const Square cause =
        board.at(other).piece == Piece::rock ? other : attacker_of(other, queens).value_or(other);
    if (!lists_square(hint.support, cause)) hint.support.push_back(cause);
  }
  return hint;
}

PuzzleHint explain_wipe_out(Deduction step, const OpenSquares& open) {
  step.squares.resize(std::min(step.squares.size(), most_squares_named));
  std::string where;
  for (const Square square : step.squares) where += cat(where.empty() ? "" : "; ", square_words(square));
  const std::string harm = cat(" would attack every free square of ", lane_words(step.lane));
  return {PuzzleHintKind::mark,
          step.squares.size() == 1
              ? cat("A queen in ", where, harm, ", which needs a queen too. So mark that square.")
              : cat("A queen on any ringed square", harm, ". So mark them: ", where, '.'),
          step.squares, step.lane, open.squares_in(step.lane)};
}

PuzzleHint explain_what_if(const Deduction& step, const OpenSquares& open) {
  PuzzleHint hint{PuzzleHintKind::mark, {}, step.squares, step.lane, open.squares_in(step.lane)};
  std::vector<std::string> lanes;
  std::vector<std::string> numbers;  // As the board shows them on the forced squares.
  for (const ForcedQueen& queen : step.forced) {
    lanes.push_back(lane_words(queen.lane));
    numbers.push_back(cat(lanes.size()));
    hint.forced.push_back(queen.square);
  }
  hint.text =
      cat("What if a queen stood in ", square_words(step.squares.front()), "? Then the queen",
          lanes.size() == 1 ? " of " : "s of ", listed(lanes),
          lanes.size() == 1 ? " would have to go on spot " : " would have to go on spots ", listed(numbers),
          ". That leaves no free square in ", lane_words(step.lane), ". So mark the ringed square.");
  return hint;
}

/// `right` is the board with the clues and those of the player's queens that are known to be right.
PuzzleHint explain_wrong_queen(Square queen, const Placement& right) {
  PuzzleHint hint{PuzzleHintKind::wrong_queen, cat("The queen in ", square_words(queen), ' '), {queen}};
  if (const std::optional<Square> attacker = attacker_of(queen, right.queens)) {
    hint.text += cat("is attacked by the one in ", square_words(*attacker));
    hint.support = {*attacker};
  } else if (const std::uint32_t empty = OpenSquares(right).with(queen).scan().empty; empty != 0) {
    hint.lane = OpenSquares::first_lane(empty);
    hint.text += cat("leaves ", lane_words(*hint.lane), " no free square");
    hint.support = OpenSquares(right).squares_in(*hint.lane);
  } else {
    hint.text += "leads to a dead end";
  }
  hint.text += ". Lift it.";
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
  if (!wrong.empty()) return explain_wrong_queen(wrong.front(), finder.right());
  for (const Square mark : squares_with(board, Piece::mark)) {
    if (finder.accept_mark(mark)) continue;
    return PuzzleHint{PuzzleHintKind::wrong_mark,
                      cat("The mark in ", square_words(mark), " covers a square that you need. Rub it out."),
                      {mark}};
  }
  return std::nullopt;
}

PuzzleHint hint_by_search(const MistakeFinder& finder) {
  const int row = finder.open().tightest_row().index;
  const Square square = *std::find_if(finder.answer().begin(), finder.answer().end(),
                                      [row](Square queen) { return queen.y == row; });
  return {PuzzleHintKind::search,
          cat("No short reason helps here. A search found that a queen in ", square_words(square), " works."),
          {square}};
}

}  // namespace

PuzzleHint puzzle_hint(const Board& board) {
  const PuzzleHint impossible{PuzzleHintKind::impossible, "This puzzle has no answer."};
  const Placement clues = clues_of(board);
  if (!is_puzzle_size(clues.n) || has_attack(clues)) return impossible;
  MistakeFinder finder(clues);
  const std::optional<PuzzleHint> mistake = finder.possible() ? first_mistake(board, finder) : impossible;
  if (finder.gave_up()) return {PuzzleHintKind::gave_up, "This puzzle is too tangled for a hint. Sorry!"};
  if (mistake) return *mistake;
  if (finder.open().finished()) return {PuzzleHintKind::solved, "Every queen is in her place."};

  const std::optional<Deduction> step = next_deduction(finder.open());
  if (!step) return hint_by_search(finder);
  if (step->level == Level::easy) return explain_single(*step, board);
  return step->level == Level::medium ? explain_wipe_out(*step, finder.open())
                                      : explain_what_if(*step, finder.open());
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
