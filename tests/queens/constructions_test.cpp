#include "queens/constructions.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <climits>
#include <set>
#include <tuple>

#include "oracle/oracle.hpp"
#include "queens/random.hpp"
#include "queens/symmetry.hpp"

namespace queens {
namespace {

using Catch::Matchers::ContainsSubstring;

/// What the formula gives, whether or not it works.
oracle::Rows evaluated(const Construction& construction) {
  oracle::Rows rows(construction.n);
  for (int x = 0; x < construction.n; ++x) rows[x] = row_at(construction, x);
  return rows;
}

std::string reason_against(const Construction& construction) {
  return why_not(construction).value_or(Error{}).message;
}

std::size_t solutions_by_lines(int n) {
  std::set<oracle::Rows> found;
  for (int slope = 0; slope < n; ++slope) {
    for (int offset = 0; offset < n; ++offset) {
      const Construction line{.n = n, .slope = slope, .offset = offset};
      const oracle::Rows rows = evaluated(line);
      REQUIRE(!why_not(line) == oracle::is_solution(rows));
      if (!why_not(line)) found.insert(rows);
    }
  }
  return found.size();
}

std::vector<Solution> checked_solutions(int n) {
  std::vector<Solution> solutions;
  for (const oracle::Rows& rows : oracle::all_solutions(n))
    solutions.push_back(Solution::from_rows(rows).value_or(Solution()));
  return solutions;
}

/// Each queen of `outer` becomes a block that holds any of `inner`. Counts the boards that are solutions.
// NOLINTNEXTLINE(misc-no-recursion)
int valid_block_by_block(const oracle::Rows& outer, const std::vector<oracle::Rows>& inner,
                         oracle::Rows& rows) {
  const int block = static_cast<int>(inner[0].size());
  const int start = static_cast<int>(rows.size());
  if (start == block * static_cast<int>(outer.size())) return 1;
  int valid = 0;
  for (const oracle::Rows& choice : inner) {
    bool safe = true;
    for (int x = start; safe && x < start + block; ++x) {
      rows.push_back(block * outer[start / block] + choice[x - start]);
      for (int earlier = 0; safe && earlier < start; ++earlier)
        safe = !oracle::attack(earlier, rows[earlier], x, rows[x]);
    }
    if (safe) valid += valid_block_by_block(outer, inner, rows);
    rows.resize(start);
  }
  return valid;
}

int valid_block_by_block(int outer_size, int inner_size) {
  const std::vector<oracle::Rows> inner = oracle::all_solutions(inner_size);
  int valid = 0;
  for (const oracle::Rows& outer : oracle::all_solutions(outer_size)) {
    oracle::Rows rows;
    valid += valid_block_by_block(outer, inner, rows);
  }
  return valid;
}

}  // namespace

TEST_CASE("The rules give the documented examples", "[constructions]") {
  CHECK(construct({.n = 7})->rows() == std::vector{0, 2, 4, 6, 1, 3, 5});
  CHECK(construct({.n = 7, .slope = 3, .offset = 1})->rows() == std::vector{1, 4, 0, 3, 6, 2, 5});
  CHECK(construct(construction_for(6))->rows() == std::vector{1, 3, 5, 0, 2, 4});
  CHECK(construct(construction_for(8))->rows() == std::vector{3, 5, 7, 1, 6, 0, 2, 4});
  CHECK(construct(construction_for(9))->rows() == std::vector{3, 5, 7, 1, 6, 0, 2, 4, 8});
  CHECK(formula({.n = 7, .slope = 3, .offset = 1}) == "y = (3x + 1) mod 7");
  CHECK(formula(construction_for(8)) == "y = (2x + 3) mod 8 for x < 4, then (2x + 6) mod 8");
}

TEST_CASE("Every size but 2 and 3 has a construction, and each rule works where it claims to",
          "[constructions]") {
  for (int n = 0; n <= 130; ++n) {
    CAPTURE(n);
    CHECK(static_cast<bool>(construct(construction_for(n))) == (n != 2 && n != 3));
    for (const Rule rule : all_rules) {
      const Construction construction = construction_for(n, rule);
      if (!why_not(construction)) REQUIRE(oracle::is_solution(construct(construction)->rows()));
      const bool even = (rule == Rule::even_one || rule == Rule::even_two) && n % 2 == 0 && n > 0;
      if (even) REQUIRE(!why_not(construction) == oracle::is_solution(evaluated(construction)));
    }
    bool factors = false;
    for (int p = 5; p * 4 <= n; ++p) factors = factors || (n % p == 0 && p % 2 != 0 && p % 3 != 0);
    CHECK(!why_not(construction_for(n, Rule::product)) == factors);
    CHECK(!why_not(construction_for(n, Rule::corner)) == (n % 2 == 1 && n >= 5));
  }
}

TEST_CASE("A rule that does not apply says why", "[constructions]") {
  CHECK_THAT(reason_against(construction_for(3)), ContainsSubstring("impossible"));
  CHECK_THAT(reason_against({.n = 8, .slope = 3}),
             ContainsSubstring("No line works on 8, because 2 divides it"));
  CHECK_THAT(reason_against({.n = 25, .slope = 4}),
             ContainsSubstring("a + 1 = 5 and 25 are both multiples of 5"));
  CHECK_THAT(reason_against({.n = 25, .slope = 5}), ContainsSubstring("columns 0 and 5 share a row"));
  CHECK_THAT(reason_against({Rule::even_one, 8}), ContainsSubstring("leaves 2"));
  CHECK_THAT(reason_against({Rule::even_two, 7}), ContainsSubstring("odd"));
  CHECK_THAT(reason_against({Rule::corner, 8}), ContainsSubstring("odd size"));
  CHECK_THAT(reason_against(construction_for(24, Rule::product)),
             ContainsSubstring("no such way to write 24"));
  CHECK_THAT(reason_against({.n = max_list_size + 1}), ContainsSubstring("10,000,000"));
}

TEST_CASE("Extreme slopes and sizes do not overflow", "[constructions]") {
  CHECK(construct({.n = 11, .slope = INT_MIN, .offset = INT_MIN}));
  CHECK(construct({.n = 13, .slope = INT_MAX, .offset = INT_MAX}));
  CHECK(row_at({.n = 9'999'991, .slope = 9'999'989}, 9'999'990) == 2);
}

TEST_CASE("Trap: lines give 88 solutions of 11, not 99", "[constructions][traps]") {
  CHECK(solutions_by_lines(11) == 88);
  for (const auto& [n, count] :
       {std::pair{5, 10U}, {7, 28U}, {8, 0U}, {9, 0U}, {13, 130U}, {25, 250U}, {35, 280U}}) {
    CHECK(solutions_by_lines(n) == count);
  }
}

TEST_CASE("Trap: inner solutions cannot be chosen block by block", "[constructions][traps]") {
  CHECK(valid_block_by_block(5, 7) == 88'832);
  CHECK(valid_block_by_block(7, 5) == 104'448);
  for (const Solution& outer : checked_solutions(4)) {
    for (const Solution& inner : checked_solutions(4)) {
      oracle::Rows rows;
      CHECK(valid_block_by_block(outer.rows(), {inner.rows()}, rows) == 0);
    }
  }
}

TEST_CASE("Trap: only 28 of the 40 solutions of 7 can be a product's inner board", "[constructions][traps]") {
  Random random(4);
  for (const auto& [p, q, expected] : {std::tuple{7, 5, 28}, std::tuple{5, 7, 10}}) {
    const std::vector<Solution> outers = checked_solutions(q);
    int usable = 0;
    for (const Solution& inner : checked_solutions(p)) {
      std::vector<Solution> outer(p);
      for (Solution& part : outer) part = outers[random.below(static_cast<int>(outers.size()))];
      const Result<Solution> product = construct_product(inner, outer);
      REQUIRE(static_cast<bool>(product) == is_toroidal(inner.rows()));
      if (product && oracle::is_solution(product->rows())) ++usable;
    }
    CHECK(usable == expected);
  }
}

TEST_CASE("The product refuses parts that do not fit", "[constructions]") {
  const Solution five = checked_solutions(5)[0];
  CHECK(construct_product(five, {&five, 1})->size() == 25);
  CHECK_FALSE(construct_product(five, {}));
  CHECK_FALSE(construct_product(five, checked_solutions(4)));
  CHECK_FALSE(construct_product(five, std::vector{five, five, five, five, checked_solutions(4)[0]}));
}

TEST_CASE("At 8 the rules give 4 solutions, which fit 32 first moves", "[constructions]") {
  std::set<oracle::Rows> images;
  std::set<Square> squares;
  for (const Symmetry symmetry : all_symmetries) {
    const oracle::Rows rows = transformed(evaluated(construction_for(8)), symmetry);
    images.insert(rows);
    for (int x = 0; x < 8; ++x) squares.insert({x, rows[x]});
  }
  CHECK(images.size() == 4);
  CHECK(squares.size() == 32);
}

}  // namespace queens
