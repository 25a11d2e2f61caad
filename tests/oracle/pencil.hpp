#pragma once

#include <algorithm>
#include <bitset>
#include <utility>
#include <vector>

#include "oracle/oracle.hpp"
#include "oracle/regions.hpp"

// The puzzles' deductions as a person makes them on paper, with lists of squares and no bit masks.
namespace oracle {

struct Pencil {
  using Cell = std::pair<int, int>;

  std::vector<Cell> free;
  /// The groups without a queen: column x is x, row y is -1 - y, and region r is first_region + r.
  std::vector<int> waiting;
  const Regions* regions = nullptr;  ///< Null for the classic rules.
  static constexpr int first_region = 100;

  [[nodiscard]] Pencil with_queen(Cell queen) const {
    Pencil next = *this;
    std::erase_if(next.free, [&](Cell cell) {
      return regions != nullptr ? regions->attack(queen.first, queen.second, cell.first, cell.second)
                                : attack(queen.first, queen.second, cell.first, cell.second);
    });
    std::erase_if(next.waiting, [&](int group) { return in_group(queen, group); });
    return next;
  }

  [[nodiscard]] bool in_group(Cell cell, int group) const {
    if (group >= first_region) return group == first_region + regions->at(cell.first, cell.second);
    return group == cell.first || group == -1 - cell.second;
  }

  [[nodiscard]] auto free_in(int group) const {
    return std::count_if(free.begin(), free.end(), [&](Cell cell) { return in_group(cell, group); });
  }

  [[nodiscard]] bool is_forced(Cell cell) const {
    return free_in(cell.first) == 1 || free_in(-1 - cell.second) == 1 ||
           (regions != nullptr && free_in(first_region + regions->at(cell.first, cell.second)) == 1);
  }

  /// Wherever k waiting groups, for a k up to `most`, have their free squares in k groups of another kind,
  /// crosses out the rest of those. One of the two kinds is the regions.
  void cross_out_confined(std::size_t most) {
    if (regions == nullptr) return;
    const auto group_of = [this](Cell cell, int kind) {
      return kind == 0 ? cell.first : kind == 1 ? cell.second : regions->at(cell.first, cell.second);
    };
    for (const std::pair<int, int>& kinds : {std::pair{2, 0}, {2, 1}, {0, 2}, {1, 2}}) {
      for (unsigned long chosen = 1; chosen < 1UL << regions->n; ++chosen) {
        const std::bitset<32> set(chosen);
        if (set.count() > most) continue;
        std::bitset<32> present;
        std::bitset<32> claimed;
        for (const Cell& cell : free) {
          if (!set[group_of(cell, kinds.first)]) continue;
          present.set(group_of(cell, kinds.first));
          claimed.set(group_of(cell, kinds.second));
        }
        if (present != set || claimed.count() != set.count()) continue;
        std::erase_if(free, [&](Cell cell) {
          return claimed[group_of(cell, kinds.second)] && !set[group_of(cell, kinds.first)];
        });
      }
    }
  }

  /// Whether a group is out of squares, or would be after at most `steps` forced queens.
  [[nodiscard]] bool fails_within(int steps) const {  // NOLINT(misc-no-recursion)
    bool fails = std::any_of(waiting.begin(), waiting.end(), [&](int group) { return free_in(group) == 0; });
    for (const Cell& cell : free) {
      fails = fails || (steps > 0 && is_forced(cell) && with_queen(cell).fails_within(steps - 1));
    }
    return fails;
  }
};

/// 0 if only squares left in their group finish the board, 1 if it takes squares that wipe out a group, 2 if
/// it takes what-ifs of up to `longest` forced queens, and 3 if even those do not. Among regions,
/// the three levels also look at one, two and any number of confined groups.
template <typename Board>
int pencil_level(const Board& board, int longest, const Regions* regions = nullptr) {
  Pencil sheet{.regions = regions};
  for (int x = 0; x < board.n; ++x) {
    sheet.waiting.insert(sheet.waiting.end(), {x, -1 - x});
    if (regions != nullptr) sheet.waiting.push_back(Pencil::first_region + x);
    for (int y = 0; y < board.n; ++y) sheet.free.emplace_back(x, y);
  }
  for (const auto& rock : board.rocks) std::erase(sheet.free, Pencil::Cell{rock.x, rock.y});
  for (const auto& queen : board.queens) sheet = sheet.with_queen({queen.x, queen.y});

  int level = 0;
  while (!sheet.waiting.empty() && level < 3) {
    const Pencil before = sheet;
    for (const Pencil::Cell& cell : before.free) {
      if (sheet.is_forced(cell)) {
        sheet = sheet.with_queen(cell);
        break;
      }
      if (level > 0 && sheet.with_queen(cell).fails_within(level == 1 ? 0 : longest))
        std::erase(sheet.free, cell);
    }
    if (sheet.free == before.free) sheet.cross_out_confined(level < 2 ? level + 1 : board.n);
    if (sheet.free == before.free) ++level;
  }
  return level;
}

}  // namespace oracle
