#include "game/puzzle/beds_words.hpp"
#include "game/puzzle/hint.hpp"
#include "game/square_words.hpp"
#include "queens/match.hpp"
#include "queens/words.hpp"

namespace queens::game {
namespace {

std::string last_square_words(Group group, Square square) {
  if (group.kind == Group::Kind::region) {
    return say("In {group}, only {square} is still free, so a queen must go there.",
               {{"group", group_words(group)}, {"square", square_words(square)}});
  }
  return say(group.kind == Group::Kind::row
                 ? phrase("In row {row}, only column {column} is still free, so a queen must go there.")
                 : phrase("In column {column}, only row {row} is still free, so a queen must go there."),
             {{"column", square.x}, {"row", square.y}});
}

std::string wipe_out_words(const Deduction& step) {
  std::string where = square_words(step.squares.front());
  if (step.squares.size() == 1) {
    return say(
        "A queen in {square} would attack every free square of {group}, which needs a queen too. So mark "
        "that "
        "square.",
        {{"square", where}, {"group", group_words(step.group)}});
  }
  for (std::size_t i = 1; i < step.squares.size(); ++i) {
    // Translators: a list of squares, each of which has a comma in it already.
    where = say("{squares}; {square}", {{"squares", where}, {"square", square_words(step.squares[i])}});
  }
  return say(
      "A queen on any ringed square would attack every free square of {group}. So mark them: {squares}.",
      {{"group", group_words(step.group)}, {"squares", where}});
}

std::string what_if_words(const Deduction& step) {
  std::vector<std::string> groups;
  std::vector<std::string> spots;
  for (const ForcedQueen& queen : step.forced) {
    groups.push_back(group_words(queen.group));
    spots.push_back(cat(groups.size()));
  }
  return sentences(
      {say("What if a queen stood in {square}?", {{"square", square_words(step.squares.front())}}),
       // Translators: {groups} is like "row 2 and column 5". {spots} is like "1 and 2": numbers on the board.
       say_count("Then the queen of {groups} would have to go on spot {spots}.",
                 "Then the queens of {groups} would have to go on spots {spots}.", groups.size(),
                 {{"groups", listed(groups)}, {"spots", listed(spots)}}),
       say("That leaves no free square in {group}. So mark the ringed square.",
           {{"group", group_words(step.group)}})});
}

}  // namespace

std::string puzzle_hint_words(const PuzzleHintFacts& facts) {
  return match(
      facts, [](fact::TooTangled) { return say("This puzzle is too tangled for a hint. Sorry!"); },
      [](fact::NoAnswer) { return say("This puzzle has no answer."); },
      [](fact::AllPlaced) { return say("Every queen is in her place."); },
      [](fact::QueenAttacked wrong) {
        return say("The queen in {square} is attacked by the one in {other_square}. Lift it.",
                   {{"square", square_words(wrong.queen)}, {"other_square", square_words(wrong.attacker)}});
      },
      [](fact::QueenEmptiesGroup wrong) {
        return say("The queen in {square} leaves {group} no free square. Lift it.",
                   {{"square", square_words(wrong.queen)}, {"group", group_words(wrong.group)}});
      },
      [](fact::QueenLeadsNowhere wrong) {
        return say("The queen in {square} leads to a dead end. Lift it.",
                   {{"square", square_words(wrong.queen)}});
      },
      [](fact::MarkHidesAnswer wrong) {
        return say("The mark in {square} covers a square that you need. Rub it out.",
                   {{"square", square_words(wrong.mark)}});
      },
      [](const Deduction& step) {
        if (!step.confined.empty()) return confinement_words(step);
        if (step.level == Level::easy) return last_square_words(step.group, step.squares.front());
        return step.level == Level::medium ? wipe_out_words(step) : what_if_words(step);
      },
      [](fact::SearchedSquare found) {
        return say("No short reason helps here. A search found that a queen in {square} works.",
                   {{"square", square_words(found.square)}});
      });
}

}  // namespace queens::game
