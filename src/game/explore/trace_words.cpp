// The sentence for each step of a search.
#include "game/explore/methods.hpp"
#include "game/square_words.hpp"

namespace queens::game {
namespace {

Phrase rejection_words(const TraceStep& step) {
  const std::optional<Line> line = shared_line(step.attacker, step.square);
  if (line == Line::row)
    return phrase("Column {column}, row {row} is rejected: the queen in column {attacker} shares its row.");
  if (line == Line::rising_diagonal) {
    return phrase(
        "Column {column}, row {row} is rejected: the queen in column {attacker} shares its rising diagonal.");
  }
  return phrase(
      "Column {column}, row {row} is rejected: the queen in column {attacker} shares its falling diagonal.");
}

/// By Method.
constexpr std::array opening_words{
    phrase("The search fills the columns from the left, and tries each one from the bottom row up."),
    phrase(
        "The search fills the columns from the left. Each queen strikes out the squares that she attacks."),
    phrase("Each queen strikes out squares, and the next goes to the tightest column: the one with the "
           "fewest left."),
    phrase("Repair starts with a queen in every column, and moves attacked ones until none is attacked.")};

Phrase step_template(const TraceStep& step, int n) {
  using Kind = TraceStep::Kind;
  const bool plain = step.method == Method::backtracking;
  switch (step.kind) {
    case Kind::start:
      return opening_words[static_cast<std::size_t>(step.method)];
    case Kind::place:
      if (plain) return phrase("Column {column}, row {row} is safe, so a queen goes there.");
      if (step.method == Method::forward)
        return phrase("A queen goes to column {column}, row {row}. Every other column still has a square.");
      return phrase(
          // Translators: {left} is the number of squares that remain.
          "Column {column} has the fewest squares left ({left}), so a queen goes there, to row {row}.");
    case Kind::solution:
      if (step.method == Method::repair)
        return phrase("No queen is attacked: a solution. Placements: {placements}.");
      return phrase("Column {column}, row {row} is safe, and the board is full: solution {number}.");
    case Kind::reject:
      return rejection_words(step);
    case Kind::lift:
      if (!plain)
        return phrase(
            "Go back: lift the queen in column {column}, and restore the squares that she struck out.");
      if (step.square.x == n - 1)
        return phrase("To look for more: go back and lift the queen in column {column}.");
      return phrase("Column {next} has no row left to try: go back and lift the queen in column {column}.");
    case Kind::dead_end:
      return phrase("A queen on column {column}, row {row} leaves column {emptied} no square: a dead end.");
    case Kind::scatter:
      if (step.placements > n)
        // Translators: {moves} is 30.
        return phrase("No solution after {moves} moves, so start again at random. Attacking pairs: {pairs}.");
      return phrase("Each column gets a queen on a random row. Attacking pairs: {pairs}.");
    case Kind::pick:
      return phrase(
          "Of the attacked queens, the one in column {column} is picked at random. Her conflicts: "
          "{conflicts}.");
    case Kind::move:
      if (step.from_row == step.square.y)
        return phrase(
            "No row of column {column} has fewer conflicts ({conflicts}), and she stays. Attacking pairs: "
            "{pairs}.");
      return phrase(
          "In column {column} she moves to row {row}, with the fewest conflicts ({conflicts}). Attacking "
          "pairs: {pairs}.");
    case Kind::give_up:
      break;
  }
  // Translators: {starts} is 20.
  return phrase("Repair gives up after {starts} starts. That does not tell whether there is a solution.");
}

}  // namespace

std::string explain(const TraceStep& step, int n) {
  const int x = step.square.x;
  const int emptied = step.kind == TraceStep::Kind::dead_end ? emptied_column(step.rows, n) : 0;
  return say(step_template(step, n), {{"column", column_label(x)},
                                      {"row", row_label(step.square.y)},
                                      {"next", column_label(x + 1)},
                                      {"attacker", column_label(step.attacker.x)},
                                      {"emptied", column_label(emptied)},
                                      {"left", squares_left(step.rows, x, n)},
                                      {"conflicts", conflicts_at(step.rows, step.square)},
                                      {"number", step.solutions},
                                      {"placements", step.placements},
                                      {"pairs", step.pairs},
                                      {"moves", repair_moves},
                                      {"starts", repair_starts}});
}

}  // namespace queens::game
