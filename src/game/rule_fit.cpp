#include "game/rule_fit.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "game/product_fit.hpp"

namespace queens::game {
namespace {

/// The first four leave columns as columns, so their formula still gives y from x.
constexpr std::array symmetries_by_ease{Symmetry::identity,          Symmetry::mirror_left_right,
                                        Symmetry::mirror_top_bottom, Symmetry::half_turn,
                                        Symmetry::quarter_turn,      Symmetry::three_quarter_turn,
                                        Symmetry::mirror_rising,     Symmetry::mirror_falling};

std::optional<RuleFit> try_rule(const Placement& placement, const Construction& rule, Symmetry symmetry) {
  const auto on_rule = [&](Square square) {
    const Square upright = transformed(square, placement.n, inverse(symmetry));
    return row_at(rule, upright.x) == upright.y;
  };
  if (!std::all_of(placement.queens.begin(), placement.queens.end(), on_rule) ||
      std::any_of(placement.rocks.begin(), placement.rocks.end(), on_rule)) {
    return std::nullopt;
  }
  return RuleFit{rule, symmetry, transformed(construct(rule)->rows(), symmetry)};
}

std::optional<RuleFit> fit_line(const Placement& placement) {
  const int n = placement.n;
  for (int slope = 2; slope <= n - 2; ++slope) {
    if (!line_works(n, slope)) continue;
    for (int offset = 0; offset < n; ++offset) {
      const Construction line{.rule = Rule::line, .n = n, .slope = slope, .offset = offset};
      if (std::optional<RuleFit> fit = try_rule(placement, line, Symmetry::identity)) return fit;
    }
  }
  return std::nullopt;
}

std::optional<RuleFit> fit_even_or_corner(const Placement& placement) {
  const int n = placement.n;
  for (const Rule even : {Rule::even_one, Rule::even_two}) {
    const Construction rule{.rule = n % 2 == 0 ? even : Rule::corner, .n = n, .even_rule = even};
    if (why_not(rule)) continue;
    for (const Symmetry symmetry : symmetries_by_ease) {
      if (std::optional<RuleFit> fit = try_rule(placement, rule, symmetry)) return fit;
    }
  }
  return std::nullopt;
}

}  // namespace

bool fits(const std::vector<int>& rows, const Placement& placement) {
  const auto on_solution = [&](Square square) { return rows[square.x] == square.y; };
  return static_cast<int>(rows.size()) == placement.n &&
         std::all_of(placement.queens.begin(), placement.queens.end(), on_solution) &&
         std::none_of(placement.rocks.begin(), placement.rocks.end(), on_solution);
}

std::optional<RuleFit> fit_rule(const Placement& placement) {
  if (!placement.rules.is_classic()) return std::nullopt;
  if (std::optional<RuleFit> fit = fit_line(placement)) return fit;
  if (std::optional<RuleFit> fit = fit_even_or_corner(placement)) return fit;
  for (int block = 5; 4 * block <= placement.n; ++block) {
    if (placement.n % block != 0 || !line_works(block, 2)) continue;
    if (std::optional<std::vector<int>> rows = fit_product(placement, block)) {
      return RuleFit{{.rule = Rule::product, .n = placement.n, .block = block}, {}, std::move(*rows)};
    }
  }
  return std::nullopt;
}

}  // namespace queens::game
