#pragma once

#include <array>
#include <optional>
#include <vector>

#include "queens/large/remainder.hpp"
#include "queens/random.hpp"

namespace queens::large {

/// Keeps its queens at peace, and fills one waiting row or column after another. Where none of a lane's
/// squares is simply free, the new queen takes the place of those in her way, whose lanes then wait in their
/// turn.
class Repair {
 public:
  Repair(const Remainder& remainder, Effort& effort);

  /// Goes on from where it last gave up.
  Verdict run();
  /// Each free column's row, as the remainder numbers them.
  [[nodiscard]] const std::vector<int>& rows() const { return partners_[0]; }

 private:
  /// A column on axis 0, a row on axis 1.
  struct Lane {
    int axis;
    int index;
  };

  [[nodiscard]] Square square_at(Lane lane, int across) const;
  bool is_free(Lane lane, int across);
  bool meet_a_waiting_lane(Lane lane);
  std::optional<int> find_square(Lane lane, bool among_attacked);
  bool displace(Lane lane);
  void put(Lane lane, int across);
  void lift(int column);

  const Remainder& remainder_;
  Effort& effort_;
  Random random_;
  DiagonalSet taken_;  ///< By the given queens and ours.
  /// By axis and lane, where along it the queen stands, or `no_queen`.
  std::array<std::vector<int>, 2> partners_;
  /// By axis, the lanes without a queen.
  std::array<std::vector<int>, 2> waiting_;
  int first_round_left_;
};

}  // namespace queens::large
