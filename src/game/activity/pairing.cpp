#include "game/activity/pairing.hpp"

#include <climits>
#include <cstdlib>

namespace queens::game {
namespace {

/// The Hungarian method. Returns, for each of `many`, its partner among `few` or -1. Each of `few` joins in
/// turn along a shortest chain of exchanges; the prices keep every reduced cost at or above zero.
std::vector<int> cheapest_pairing(const std::vector<Square>& few, const std::vector<Square>& many) {
  const int start = static_cast<int>(many.size());  // One extra seat, where each newcomer waits.
  std::vector<int> partner(start + 1, -1);
  std::vector<int> few_price(few.size());
  std::vector<int> many_price(start + 1);
  for (int newcomer = 0; newcomer < static_cast<int>(few.size()); ++newcomer) {
    std::vector<int> distance(start, INT_MAX);
    std::vector<int> came_from(start);
    std::vector<char> reached(start + 1);
    int seat = start;
    partner[start] = newcomer;
    while (partner[seat] >= 0) {
      reached[seat] = 1;
      const int who = partner[seat];
      int nearest = -1;
      for (int other = 0; other < start; ++other) {
        if (reached[other] != 0) continue;
        const int cost = steps_between(few[who], many[other]) - few_price[who] - many_price[other];
        if (cost < distance[other]) {
          distance[other] = cost;
          came_from[other] = seat;
        }
        if (nearest < 0 || distance[other] < distance[nearest]) nearest = other;
      }
      const int rise = distance[nearest];
      for (int other = 0; other <= start; ++other) {
        if (reached[other] != 0) {
          few_price[partner[other]] += rise;
          many_price[other] -= rise;
        } else {
          distance[other] -= rise;
        }
      }
      seat = nearest;
    }
    for (; seat != start; seat = came_from[seat]) partner[seat] = partner[came_from[seat]];
  }
  partner.pop_back();
  return partner;
}

}  // namespace

int steps_between(Square from, Square to) {
  return std::abs(to.x - from.x) + std::abs(to.y - from.y);
}

std::vector<int> nearest_partners(const std::vector<Square>& from, const std::vector<Square>& to) {
  if (from.size() >= to.size()) return cheapest_pairing(to, from);
  std::vector<int> partners(from.size());
  const std::vector<int> backwards = cheapest_pairing(from, to);
  for (int i = 0; i < static_cast<int>(to.size()); ++i) {
    if (backwards[i] >= 0) partners[backwards[i]] = i;
  }
  return partners;
}

}  // namespace queens::game
