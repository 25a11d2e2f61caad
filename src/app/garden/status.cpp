#include "app/garden/status.hpp"

#include <algorithm>

#include "app/board_scene.hpp"
#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

std::string garden_pieces(std::size_t count, const Preferences& preferences) {
  return preferences.chess_queens ? counted(count, "queen") : counted(count, "person", "people");
}

/// The one square that the last move was about, if it was a tap, a drag or a mark.
const game::Change* latest_change(const game::Game& game) {
  if (game.played() == 0) return nullptr;
  const game::Move& move = game.moves()[game.played() - 1];
  if (move.from_size != move.size || move.changes.empty() || move.changes.size() > 2) return nullptr;
  if (move.changes.size() == 1 || move.changes[0].after.has_queen()) return move.changes.data();
  return move.changes[1].after.has_queen() ? &move.changes[1] : nullptr;
}

std::string change_words(const game::Change& change, const Preferences& preferences) {
  const auto who = [&](game::Cell cell) {
    return preferences.chess_queens ? "A queen" : preferences.name_of(cell.person);
  };
  const std::string where = square_words(change.square);
  if (change.after.has_queen()) return cat(who(change.after), " is on ", where, '.');
  if (change.before.has_queen()) return cat(who(change.before), " has left ", where, '.');
  if (change.after.piece == game::Piece::mark) return cat("There is a mark on ", where, '.');
  return cat("The mark on ", where, " is gone.");
}

std::string clash_words(const game::Board& board, const Placement& placement, const game::Change* latest,
                        const Preferences& preferences) {
  const std::vector<Attack> pairs = neighbouring_pairs(placement);
  // The clash that the player has just made is the one to hear about.
  const auto fresh = std::find_if(pairs.begin(), pairs.end(), [&](const Attack& pair) {
    return latest != nullptr && (pair.first == latest->square || pair.second == latest->square);
  });
  const Attack& pair = fresh == pairs.end() ? pairs.front() : *fresh;
  const std::string who =
      preferences.chess_queens
          ? cat("The queens on ", square_words(pair.first), " and ", square_words(pair.second))
          : cat(preferences.name_of(board.at(pair.first).person), " and ",
                preferences.name_of(board.at(pair.second).person));
  const std::uint64_t others = count_attacking_pairs(placement) - 1;
  // On its side a row looks like a column, but hints and squares keep their names, so neither word will do.
  const bool on_side = preferences.turn % 2 != 0 && pair.line <= Line::row;
  return cat(who, " share a ", on_side ? "straight line" : line_name(pair.line), '.',
             others == 0 ? "" : cat(' ', counted(others, "more pair clashes", "more pairs clash"), " too."));
}

std::string task_words(int n, const Preferences& preferences) {
  const std::string who = garden_pieces(n, preferences);
  if (n == 1) return cat("Tap the square to place ", who, '.');
  if (n <= 3)
    return cat(n, " × ", n, " is impossible: two of the ", who, " always share a line. Try it and see why.");
  return cat("Tap to place ", who, " so that no two share a row, a column or a diagonal.");
}

}  // namespace

std::string garden_status(const game::Game& game, const Preferences& preferences) {
  const Placement placement = game.board().placement();
  const game::Change* latest = latest_change(game);
  if (is_solved(placement)) {
    if (placement.n == 1) return "Solved! With only one, there is nobody to clash with.";
    return cat("Solved! ", garden_pieces(placement.n, preferences),
               ", and no two share a row, a column or a diagonal.");
  }
  if (has_attack(placement)) return clash_words(game.board(), placement, latest, preferences);
  if (placement.queens.empty() && latest == nullptr) return task_words(placement.n, preferences);
  const std::string to_go = cat("Place ", placement.n - placement.queens.size(), " more.");
  return cat(latest == nullptr ? "No clashes so far." : change_words(*latest, preferences), ' ', to_go);
}

}  // namespace queens::app
