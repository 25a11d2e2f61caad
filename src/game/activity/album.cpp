#include "game/activity/album.hpp"

#include <algorithm>
#include <array>

#include "queens/text.hpp"

namespace queens::game {

bool Album::add(const Solution& solution) {
  if (entries_.size() >= max_album_entries || find(solution)) return false;
  entries_.push_back(solution);
  return true;
}

std::optional<AlbumPlace> Album::find(const Solution& solution) const {
  const int n = solution.size();
  int number = 0;
  for (const Solution& entry : entries_) {
    if (entry.size() != n) continue;
    ++number;
    for (const Symmetry symmetry : all_symmetries) {
      int x = 0;
      for (; x < n; ++x) {
        const Square image = transformed({x, entry.row_at(x)}, n, symmetry);
        if (solution.row_at(image.x) != image.y) break;
      }
      if (x == n) return AlbumPlace{number, symmetry};
    }
  }
  return std::nullopt;
}

std::vector<Solution> Album::of_size(int n) const {
  std::vector<Solution> found;
  for (const Solution& entry : entries_) {
    if (entry.size() == n) found.push_back(entry);
  }
  return found;
}

std::vector<Symmetry> ways_to_stand(const Solution& solution) {
  std::vector<Symmetry> ways;
  std::vector<std::vector<int>> seen;
  for (const Symmetry symmetry : all_symmetries) {
    const std::vector<int> image = transformed(solution.rows(), symmetry);
    if (std::find(seen.begin(), seen.end(), image) != seen.end()) continue;
    seen.push_back(image);
    ways.push_back(symmetry);
  }
  return ways;
}

std::string_view symmetry_words(Symmetry symmetry, int turns) {
  if (turns % 2 != 0 && symmetry == Symmetry::mirror_left_right) {
    symmetry = Symmetry::mirror_top_bottom;
  } else if (turns % 2 != 0 && symmetry == Symmetry::mirror_top_bottom) {
    symmetry = Symmetry::mirror_left_right;
  }
  constexpr std::array<std::string_view, all_symmetries.size()> words{"",
                                                                      "turned a quarter",
                                                                      "turned half way round",
                                                                      "turned three quarters",
                                                                      "flipped left to right",
                                                                      "flipped top to bottom",
                                                                      "flipped over a diagonal",
                                                                      "flipped over a diagonal"};
  return words[static_cast<std::size_t>(symmetry)];
}

std::string album_sentence(const AlbumPlace& place, int turns) {
  const std::string_view how = symmetry_words(place.symmetry, turns);
  return cat("This is your number ", place.number, how.empty() ? "" : ", ", how, '.');
}

}  // namespace queens::game
