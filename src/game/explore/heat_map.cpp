#include "game/explore/heat_map.hpp"

#include <utility>

#include "queens/enumerate.hpp"
#include "queens/text.hpp"

namespace queens::game {

std::string HeatMap::slice(Placement placement, int first_row) {
  const int n = placement.n;
  std::erase_if(placement.rocks, [first_row](Square rock) { return rock.x == 0 && rock.y != first_row; });
  for (int y = 0; y < n; ++y) {
    if (y != first_row) placement.rocks.push_back({0, y});
  }
  HeatMap map(n);
  for (Enumerator solutions(placement); solutions.next();) {
    for (int x = 0; x < n; ++x) ++map.counts_[solutions.rows()[x] * n + x];
  }
  std::string text;
  for (const int count : map.counts_) text += cat(text.empty() ? "" : " ", count);
  return text;
}

bool HeatMap::add(std::string_view slice) {
  const std::vector<std::string_view> words = split(slice, ' ');
  if (complete() || words.size() != counts_.size()) return false;
  std::vector<int> sums = counts_;
  for (std::size_t i = 0; i < words.size(); ++i) {
    // No square has 65,536 solutions within one slice, so the sums cannot overflow.
    const std::optional<std::uint16_t> count = parse_number<std::uint16_t>(words[i]);
    if (!count) return false;
    sums[i] += *count;
  }
  counts_ = std::move(sums);
  ++slices_;
  return true;
}

int HeatMap::solutions() const {
  int total = 0;
  for (int x = 0; x < n_; ++x) total += counts_[x];
  return total;
}

}  // namespace queens::game
