#include "queens/large/repair.hpp"

#include <numeric>
#include <utility>

namespace queens::large {
namespace {

/// On a nearly full board about one square in six is free, so this many tries seldom all miss by chance.
constexpr int random_tries = 48;

int take_out(std::vector<int>& lanes, std::size_t at) {
  const int lane = std::exchange(lanes[at], lanes.back());
  lanes.pop_back();
  return lane;
}

}  // namespace

Repair::Repair(const Remainder& remainder, Effort& effort)
    : remainder_(remainder),
      effort_(effort),
      random_(effort.options.seed),
      taken_(remainder.given),
      first_round_left_(remainder.size()) {
  for (const int axis : {0, 1}) {
    partners_[axis].assign(remainder.size(), no_queen);
    waiting_[axis].resize(remainder.size());
    std::iota(waiting_[axis].begin(), waiting_[axis].end(), 0);
  }
}

Verdict Repair::run() {
  while (!waiting_[0].empty()) {
    if (effort_.spent()) return Verdict::gave_up;
    // Every column is first tried once, in order, which is kind to the cache and places nearly all.
    const bool first_round = first_round_left_ > 0;
    const int axis = first_round ? 0 : random_.below(2);
    std::vector<int>& waiting = waiting_[axis];
    const Lane lane{axis, take_out(waiting, first_round ? --first_round_left_
                                                        : random_.below(static_cast<int>(waiting.size())))};
    if (meet_a_waiting_lane(lane)) continue;
    if (first_round) {
      waiting.push_back(lane.index);
    } else if (!displace(lane)) {
      return Verdict::impossible;
    }
  }
  return Verdict::found;
}

Square Repair::square_at(Lane lane, int across) const {
  return lane.axis == 0 ? remainder_.square(lane.index, across) : remainder_.square(across, lane.index);
}

bool Repair::is_free(Lane lane, int across) {
  effort_.add_node();
  const Square square = square_at(lane, across);
  return !taken_.attacks(square) && !remainder_.is_rock(square);
}

bool Repair::meet_a_waiting_lane(Lane lane) {
  std::vector<int>& crossing = waiting_[1 - lane.axis];
  const int count = static_cast<int>(crossing.size());
  for (int tried = 0; tried < std::min(count, random_tries); ++tried) {
    const int at = count <= random_tries ? tried : random_.below(count);
    if (!is_free(lane, crossing[at])) continue;
    put(lane, take_out(crossing, at));
    return true;
  }
  return false;
}

/// Looks at random, and then at every square. `among_attacked` allows those on our own queens' diagonals.
std::optional<int> Repair::find_square(Lane lane, bool among_attacked) {
  const int size = remainder_.size();
  int across = 0;
  for (int tried = 0; tried < random_tries + size; ++tried) {
    across = tried <= random_tries ? random_.below(size) : (across + 1) % size;
    if (is_free(lane, across) || (among_attacked && remainder_.is_safe(square_at(lane, across))))
      return across;
  }
  return std::nullopt;
}

/// False if the given queens and the rocks leave the lane no square.
bool Repair::displace(Lane lane) {
  const int size = remainder_.size();
  // Finding a queen by her diagonal takes a look at all of them, so it is kept for when nothing else helps,
  // and for a rare step that breaks a cycle.
  std::optional<int> across = random_.below(8 + size / 8) == 0 ? std::nullopt : find_square(lane, false);
  if (!across) across = find_square(lane, true);
  if (!across) return false;

  const Square square = square_at(lane, *across);
  for (int column = 0; taken_.attacks(square); ++column) {
    if (rows()[column] != no_queen && attacks(square, remainder_.square(column, rows()[column])))
      lift(column);
  }
  const int other = 1 - lane.axis;
  if (const int holder = partners_[other][*across]; holder != no_queen) lift(other == 0 ? *across : holder);
  // It was most likely added just now.
  std::vector<int>& crossing = waiting_[other];
  put(lane, take_out(crossing, crossing.rend() - std::find(crossing.rbegin(), crossing.rend(), *across) - 1));
  return true;
}

void Repair::put(Lane lane, int across) {
  partners_[lane.axis][lane.index] = across;
  partners_[1 - lane.axis][across] = lane.index;
  taken_.toggle(square_at(lane, across));
}

void Repair::lift(int column) {
  const int row = std::exchange(partners_[0][column], no_queen);
  partners_[1][row] = no_queen;
  taken_.toggle(remainder_.square(column, row));
  waiting_[0].push_back(column);
  waiting_[1].push_back(row);
}

}  // namespace queens::large
