#include "queens/large/by_rule.hpp"

#include <algorithm>

#include "queens/constructions.hpp"
#include "queens/symmetry.hpp"

namespace queens::large {
namespace {

/// Each rule's usual construction, and the line through the first two queens that stand side by side.
std::vector<Construction> candidates(const Placement& placement) {
  const int n = placement.n;
  std::vector<Construction> all;
  for (const Rule rule : all_rules) all.push_back(construction_for(n, rule));
  const auto left = std::adjacent_find(placement.queens.begin(), placement.queens.end(),
                                       [](Square a, Square b) { return a.x + 1 == b.x; });
  if (left != placement.queens.end()) {
    const int slope = (left[1].y - left->y + n) % n;
    const auto offset = static_cast<int>((left->y + std::int64_t{n - slope} * left->x) % n);
    all.push_back({.rule = Rule::line, .n = n, .slope = slope, .offset = offset});
  }
  return all;
}

}  // namespace

std::optional<std::vector<int>> complete_by_rule(const Placement& placement) {
  for (const Construction& construction : candidates(placement)) {
    if (why_not(construction)) continue;
    for (const Symmetry symmetry : all_symmetries) {
      const auto on_rule = [&](Square square) {
        const Square upright = transformed(square, placement.n, inverse(symmetry));
        return row_at(construction, upright.x) == upright.y;
      };
      if (std::all_of(placement.queens.begin(), placement.queens.end(), on_rule) &&
          std::none_of(placement.rocks.begin(), placement.rocks.end(), on_rule)) {
        return transformed(construct(construction)->rows(), symmetry);
      }
    }
  }
  return std::nullopt;
}

}  // namespace queens::large
