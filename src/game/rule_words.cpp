#include "game/rule_words.hpp"

#include <string_view>

#include "queens/text.hpp"

namespace queens::game {
namespace {

bool lies_on_its_side(const RuleFit& fit) {
  const int n = fit.construction.n;
  return transformed({0, 0}, n, fit.symmetry).x == transformed({n - 1, 0}, n, fit.symmetry).x;
}

bool is_prime(int n) {
  int divisor = 2;
  while (divisor < n && n % divisor != 0) ++divisor;
  return divisor == n;
}

/// slope·input + offset, wrapped round by `modulus`: y from x, or x from y for a rule on its side.
struct WrappedSum {
  int slope = 0;
  int offset = 0;
  int modulus = 0;
  bool on_side = false;
  int base = 0;  ///< 1 when the corner has taken the first row, so that the rest wraps round above it.

  /// "3x + 1" or "3·4 + 1"; "14 − 2x" when it falls.
  [[nodiscard]] std::string with(std::string_view input) const {
    if (slope < 0) return cat(offset, " − ", -slope, input);
    return offset == 0 ? cat(slope, input) : cat(slope, input, " + ", offset);
  }

  [[nodiscard]] std::string worked_for(Square square) const {
    const std::string sum = with(on_side ? "y" : "x");
    const int input = on_side ? square.y : square.x;
    const int output = on_side ? square.x : square.y;
    const int value = slope * input + offset;
    const std::string answer = cat(on_side ? "column " : "row ", output, '.');
    std::string ending = cat(value == output ? ", so take " : ", which wraps to ", answer);
    if (base != 0) {
      ending =
          cat(value < modulus ? "" : cat(", which wraps to ", value % modulus), ", and 1 more is ", answer);
    }
    return cat(on_side ? "x = " : "y = ", offset == 0 ? sum : cat('(', sum, ')'), " mod ", modulus,
               base == 0 ? "" : ", plus 1", ": in ", on_side ? "row " : "column ", input, ", ",
               with(cat("·", input)), " = ", value, ending);
  }
};

std::string line_sentence(const Construction& line, Square square) {
  const int a = line.slope;
  const std::string why = is_prime(line.n)
                              ? cat(line.n, " is prime")
                              : cat(line.n, " shares no factor with ", a - 1, ", ", a, " or ", a + 1);
  return cat(why, ", so follow ", WrappedSum{a, line.offset, line.n}.worked_for(square));
}

/// Each half of an even rule is one chain of knight's moves. Rather than ask the player to turn the board
/// back, this finds the chain's own formula as it lies.
std::string knight_sentence(const RuleFit& fit, Square square) {
  const Construction& rule = fit.construction;
  const int n = rule.n;
  const int even = n - n % 2;
  const int column = transformed(square, n, inverse(fit.symmetry)).x;
  const std::string why =
      cat(n, even == n ? " is even, so hop along the dots in" : " is odd, so use a corner and",
          " knight's moves");
  if (column == even) return cat(why, ". The corner is column ", square.x, ", row ", square.y, '.');

  const bool on_side = lies_on_its_side(fit);
  // Where a square of the upright rule lands, as (input, output) of the formula.
  const auto landed = [&](Square upright) {
    const Square to = transformed(upright, n, fit.symmetry);
    return on_side ? Square{to.y, to.x} : to;
  };
  const int slope = (landed({1, 2}).y - landed({0, 0}).y) * (landed({1, 2}).x - landed({0, 0}).x);
  const int start = column < even / 2 ? 0 : even / 2;
  const int end = start + even / 2 - 1;
  const Square a = landed({start, row_at(rule, start)});
  const Square b = landed({end, row_at(rule, end)});
  // The least offset that keeps every sum at or above its answer: children need not wrap negative numbers.
  const Square lowest = (a.x < b.x) == (slope > 0) ? a : b;
  const int base = even < n && landed({even, even}).y == 0 ? 1 : 0;
  int offset = lowest.y - base - slope * lowest.x;
  while (offset < 0) offset += even;
  return cat(why, ". Here ", WrappedSum{slope, offset, even, on_side, base}.worked_for(square));
}

std::string product_sentence(const Construction& product, Square square) {
  const int p = product.block;
  const int q = product.n / p;
  return cat(product.n, " is ", p, "·", q, ", so follow the product rule, with ", p, " × ", p,
             " blocks. In column ", square.x, ", count off ", counted(square.y / p, "block"), " and ",
             counted(square.y % p, "square"), ": ", p, "·", square.y / p, " + ", square.y % p, " = ",
             square.y, ", so take row ", square.y, '.');
}

bool joined(const RuleFit& fit, Square a, Square b) {
  const Construction& rule = fit.construction;
  if (rule.rule == Rule::product) {
    return a.x / rule.block == b.x / rule.block && a.y / rule.block == b.y / rule.block;
  }
  // A steep line is easier to see as the same line going down.
  if (rule.rule == Rule::line)
    return b.y - a.y == (2 * rule.slope < rule.n ? rule.slope : rule.slope - rule.n);
  const int from = transformed(a, rule.n, inverse(fit.symmetry)).x;
  const int to = transformed(b, rule.n, inverse(fit.symmetry)).x;
  const int half = rule.n / 2;
  return from / half == to / half && row_at(rule, to) - row_at(rule, from) == 2 * (to - from);
}

}  // namespace

std::vector<Square> squares_in_order(const RuleFit& fit) {
  std::vector<Square> squares(fit.rows.size());
  const bool on_side = lies_on_its_side(fit);
  for (int x = 0; x < fit.construction.n; ++x) squares[on_side ? fit.rows[x] : x] = {x, fit.rows[x]};
  return squares;
}

std::string rule_sentence(const RuleFit& fit, Square square) {
  if (fit.construction.rule == Rule::line) return line_sentence(fit.construction, square);
  if (fit.construction.rule == Rule::product) return product_sentence(fit.construction, square);
  return knight_sentence(fit, square);
}

std::vector<std::vector<Square>> rule_pattern(const RuleFit& fit) {
  std::vector<std::vector<Square>> runs;
  for (const Square square : squares_in_order(fit)) {
    if (runs.empty() || !joined(fit, runs.back().back(), square)) runs.emplace_back();
    runs.back().push_back(square);
  }
  return runs;
}

}  // namespace queens::game
