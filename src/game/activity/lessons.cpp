#include "game/activity/lessons.hpp"

#include <array>
#include <optional>

#include "game/rule_fit.hpp"
#include "game/rule_words.hpp"
#include "game/square_words.hpp"
#include "queens/conflicts.hpp"
#include "queens/text.hpp"

namespace queens::game {
namespace {

using Goal = Lesson::Goal;

constexpr std::array<Lesson, lesson_count> all_lessons{{
    {"Why not 2 × 2?", 2, "", Goal::get_stuck,
     "Can two fit, without sharing a row, a column or a diagonal? Tap any square.",
     "No safe square is left. Every square shares a line with all the others, so 2 × 2 cannot be done."},
    {"Why not 3 × 3?", 3, "", Goal::get_stuck, "Can three fit? Keep tapping safe squares until none is left.",
     "Stuck! The middle shares a line with every square, and the edge has room for only two. So 3 × 3 cannot "
     "be done."},
    {"The first 4 × 4", 4, "01", Goal::solve,
     "4 × 4 can be done. One is in place and must stay. Find safe squares for the other three.",
     "Look at the pattern: two steps one way and one step sideways, as a chess knight moves."},
    {"The other 4 × 4", 4, "02", Goal::solve,
     "This time the first one stands a square further along. Can you place the other three?",
     "It is the first one in a mirror."},
    {"Why a corner fails", 4, "00", Goal::get_stuck,
     "Now start in a corner. Keep tapping safe squares. Can you fit four?",
     "Stuck! From a corner, only three ever fit. So column 0 must use row 1 or row 2, and each gives one "
     "solution: just two in all."},
    {"A line on 5 × 5", 5, "0012", Goal::follow_rule,
     "Follow the line: one column on, two rows on. If you run off the edge, come back in at the other side.",
     "That line is y = 2x mod 5. It works on 7, 11, 13 and every bigger prime too."},
    {"The even rule on 6 × 6", 6, "0113", Goal::follow_rule,
     "No single line works on 6 × 6, but two do. Take the odd rows 1, 3, 5, then the even rows 0, 2, 4.",
     "Odd rows, then even rows: that is the even rule. It works on 10 and 12 too, but not on 8."},
    {"Nauck's puzzle of 1850", 8, "1334", Goal::solve,
     "In 1850 Franz Nauck placed these two and asked for the other six. There are just two answers. Find "
     "one!",
     "Gauss studied the 8 × 8 puzzle too. It has 92 solutions, of 12 kinds. Can you collect all 12 in your "
     "album?"},
}};

std::optional<Square> first_safe_square(const Board& board) {
  const int n = board.size();
  const std::vector<bool> attacked = attacked_squares(board.placement());
  for (int x = 0; x < n; ++x) {
    for (int y = 0; y < n; ++y) {
      if (!attacked[y * n + x] && !board.at({x, y}).has_queen()) return Square{x, y};
    }
  }
  return std::nullopt;
}

/// There is no solution to steer for: undo a clash, or take any safe square.
Hint hint_to_get_stuck(const Lesson& lesson, const Board& board) {
  const std::vector<Attack> clashes = neighbouring_pairs(board.placement());
  if (!clashes.empty()) {
    const Attack& clash = clashes.front();
    const Square square = board.at(clash.second).piece == Piece::fixed_queen ? clash.first : clash.second;
    return {.kind = Hint::Kind::lift,
            .text = cat("Use only safe squares. Empty ", square_words(square), ", and try again."),
            .lift = {square}};
  }
  const std::optional<Square> safe = first_safe_square(board);
  if (!safe) return {.kind = Hint::Kind::impossible, .text = std::string(lesson.moral)};
  return {.kind = Hint::Kind::place,
          .text = cat("Try ", square_words(*safe), ". It is still safe."),
          .place = safe};
}

}  // namespace

std::span<const Lesson, lesson_count> lessons() {
  return all_lessons;
}

Board lesson_start(const Lesson& lesson) {
  Placement start{.n = lesson.n};
  for (std::size_t i = 0; i < lesson.fixed.size(); i += 2) {
    start.queens.push_back({lesson.fixed[i] - '0', lesson.fixed[i + 1] - '0'});
  }
  return Board(start, Piece::fixed_queen);
}

bool belongs_to(const Board& board, const Lesson& lesson) {
  return board.cleared() == lesson_start(lesson);
}

bool goal_reached(const Lesson& lesson, const Board& board) {
  if (lesson.goal != Goal::get_stuck) return is_solved(board.placement());
  return !has_attack(board.placement()) && !first_safe_square(board);
}

std::vector<std::vector<Square>> lesson_pattern(const Lesson& lesson) {
  if (lesson.goal != Goal::follow_rule) return {};
  return rule_pattern(*fit_rule(lesson_start(lesson).placement()));
}

Hint lesson_hint(const Lesson& lesson, const Board& board, const HintMemory& memory, const Cast& cast) {
  if (lesson.goal == Goal::get_stuck) return hint_to_get_stuck(lesson, board);
  // Rocks on the rest of its column pin a fixed queen: no solution can do without her.
  Placement pinned = board.placement();
  for (const Square queen : lesson_start(lesson).occupied()) {
    for (int y = 0; y < lesson.n; ++y) {
      if (y != queen.y) pinned.rocks.push_back({queen.x, y});
    }
  }
  return next_hint(pinned, memory, cast);
}

}  // namespace queens::game
