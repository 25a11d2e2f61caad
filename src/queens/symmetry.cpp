#include "queens/symmetry.hpp"

#include <algorithm>
#include <utility>

namespace queens {
namespace {

void write_image(std::span<const int> rows, Symmetry symmetry, std::vector<int>& image) {
  const int n = static_cast<int>(rows.size());
  image.resize(n);
  for (int x = 0; x < n; ++x) {
    const Square square = transformed({x, rows[x]}, n, symmetry);
    image[square.x] = square.y;
  }
}

RuleSet moved_regions(const RuleSet& rules, int n, Symmetry symmetry) {
  std::vector<int> regions(static_cast<std::size_t>(n) * n);
  for (int index = 0; index < n * n; ++index) {
    regions[index] = rules.region_at(transformed({index % n, index / n}, n, inverse(symmetry)));
  }
  return *RuleSet::with_regions(n, regions);
}

}  // namespace

Placement transformed(Placement placement, Symmetry symmetry) {
  for (Square& queen : placement.queens) queen = transformed(queen, placement.n, symmetry);
  for (Square& rock : placement.rocks) rock = transformed(rock, placement.n, symmetry);
  if (placement.rules.has_regions()) placement.rules = moved_regions(placement.rules, placement.n, symmetry);
  return placement;
}

std::vector<int> transformed(std::span<const int> rows, Symmetry symmetry) {
  std::vector<int> image;
  write_image(rows, symmetry, image);
  return image;
}

SymmetryClass class_of(std::span<const int> rows) {
  SymmetryClass result{.first = {rows.begin(), rows.end()}};
  int fixing = 0;
  for (const Symmetry symmetry : all_symmetries) {
    std::vector<int> image = transformed(rows, inverse(symmetry));
    if (std::equal(image.begin(), image.end(), rows.begin())) ++fixing;
    if (image < result.first) {
      result.first = std::move(image);
      result.from_first = symmetry;
    }
  }
  // The identity always fixes it.
  result.size = static_cast<int>(all_symmetries.size()) / std::max(fixing, 1);
  return result;
}

bool is_first_of_class(std::span<const int> rows) {
  std::vector<int> image;
  for (const Symmetry symmetry : all_symmetries) {
    write_image(rows, symmetry, image);
    if (std::lexicographical_compare(image.begin(), image.end(), rows.begin(), rows.end())) return false;
  }
  return true;
}

}  // namespace queens
