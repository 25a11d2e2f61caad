#include "game/activity/album.hpp"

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

std::string_view symmetry_words(Symmetry symmetry) {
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

std::string album_sentence(const AlbumPlace& place) {
  const std::string_view how = symmetry_words(place.symmetry);
  return cat("This is your number ", place.number, how.empty() ? "" : ", ", how, '.');
}

}  // namespace queens::game
