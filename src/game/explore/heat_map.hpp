#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "queens/placement.hpp"

namespace queens::game {

/// The largest board whose solutions are all visited, for the heat map and the gallery.
inline constexpr int max_survey_size = 14;

/// How many of a placement's completions pass through each square. It is summed from n slices, one for each
/// row of column 0, so that a worker can do them one by one and be told to drop the rest.
class HeatMap {
 public:
  explicit HeatMap(int n = 0) : n_(n), counts_(static_cast<std::size_t>(n) * n) {}

  /// The slow part, for a worker: one slice, as text for add().
  static std::string slice(Placement placement, int first_row);

  /// Takes the next slice. False, and nothing changes, if the text is not one.
  bool add(std::string_view slice);

  [[nodiscard]] int slices() const { return slices_; }
  [[nodiscard]] bool complete() const { return slices_ == n_; }
  [[nodiscard]] int at(Square square) const { return counts_[square.y * n_ + square.x]; }
  [[nodiscard]] int solutions() const;

 private:
  int n_;
  int slices_ = 0;
  std::vector<int> counts_;
};

}  // namespace queens::game
