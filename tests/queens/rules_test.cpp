#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <map>
#include <numeric>
#include <set>

#include "oracle/oracle.hpp"
#include "queens/conflicts.hpp"
#include "queens/random_boards.hpp"
#include "queens/solution.hpp"
#include "queens/symmetry.hpp"

namespace queens {
namespace {

using SquarePairs = std::vector<std::pair<Square, Square>>;

SquarePairs pairs_by_oracle(Placement board) {
  std::sort(board.queens.begin(), board.queens.end());
  SquarePairs pairs;
  for (const Square a : board.queens) {
    for (const Square b : board.queens) {
      if (a < b && oracle::attack(a.x, a.y, b.x, b.y)) pairs.emplace_back(a, b);
    }
  }
  return pairs;
}

SquarePairs squares_of(const std::vector<Attack>& pairs) {
  SquarePairs squares;
  for (const Attack& pair : pairs) {
    REQUIRE(shared_line(pair.first, pair.second) == pair.line);
    squares.emplace_back(pair.first, pair.second);
  }
  return squares;
}

bool has_queen_between(const Placement& board, Square a, Square b) {
  return std::any_of(board.queens.begin(), board.queens.end(), [&](Square queen) {
    return a < queen && queen < b && (queen.x - a.x) * (b.y - a.y) == (queen.y - a.y) * (b.x - a.x);
  });
}

}  // namespace

TEST_CASE("The permutation test passes 40 of the 5,040 permutations of 7", "[solution]") {
  oracle::Rows rows(7);
  std::iota(rows.begin(), rows.end(), 0);
  std::vector<oracle::Rows> passed;
  do {
    if (is_solution(rows)) passed.push_back(rows);
  } while (std::next_permutation(rows.begin(), rows.end()));
  CHECK(passed.size() == 40);
  CHECK(passed == oracle::all_solutions(7));
}

TEST_CASE("Only a checked permutation becomes a Solution", "[solution]") {
  CHECK(Solution::from_rows({1, 3, 0, 2}));
  CHECK(Solution::from_rows({}));
  CHECK_FALSE(Solution::from_rows({1, 3, 5, 2}));
  CHECK_FALSE(Solution::from_rows({1, 3, no_queen, 2}));
  CHECK_FALSE(Solution::from_rows({0, 2, 0}));
}

TEST_CASE("A placement has rows unless two queens share a column", "[solution]") {
  const std::vector<int> rows{2, no_queen, 2};
  CHECK(rows_of(placement_of(rows)) == rows);
  CHECK_FALSE(rows_of({.n = 3, .queens = {{1, 0}, {1, 2}}}));
}

TEST_CASE("Trap: 5 2 4 6 3 0 7 1 repeats a sum and a difference", "[conflicts][traps]") {
  const Placement board = placement_of(std::vector{5, 2, 4, 6, 3, 0, 7, 1});
  CHECK_FALSE(is_solved(board));
  CHECK(attacking_pairs(board) == std::vector<Attack>{{{0, 5}, {5, 0}, Line::falling_diagonal},
                                                      {{1, 2}, {6, 7}, Line::rising_diagonal}});
  std::vector<int> added;
  std::vector<int> subtracted;
  for (const TableEntry& entry : permutation_table(board)) {
    added.push_back(entry.added);
    subtracted.push_back(entry.subtracted);
    CHECK(entry.added_repeats == (entry.added == 5));
    CHECK(entry.subtracted_repeats == (entry.subtracted == 1));
    CHECK_FALSE((entry.row_repeats || entry.column_repeats));
  }
  CHECK(added == std::vector{5, 3, 6, 9, 7, 5, 13, 8});
  CHECK(subtracted == std::vector{5, 1, 2, 3, -1, -5, 1, -6});
}

TEST_CASE("Pairs and attacked squares agree with the oracle", "[conflicts]") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const int n = 1 + random.below(9);
    const Placement board = random_board(random, n, random.below(2 * n), false, 10);
    const SquarePairs expected = pairs_by_oracle(board);
    REQUIRE(squares_of(attacking_pairs(board)) == expected);
    REQUIRE(count_attacking_pairs(board) == expected.size());
    REQUIRE(has_attack(board) == !expected.empty());

    const std::size_t limit = random.below(8);
    const SquarePairs some = squares_of(attacking_pairs(board, limit));
    REQUIRE(some.size() == std::min(limit, expected.size()));
    REQUIRE(std::includes(expected.begin(), expected.end(), some.begin(), some.end()));

    SquarePairs neighbours = expected;
    std::erase_if(neighbours,
                  [&](const auto& pair) { return has_queen_between(board, pair.first, pair.second); });
    REQUIRE(squares_of(neighbouring_pairs(board)) == neighbours);

    std::vector<bool> attacked(static_cast<std::size_t>(n) * n);
    for (int i = 0; i < n * n; ++i) {
      for (const Square queen : board.queens) {
        if (queen != Square{i % n, i / n} && oracle::attack(queen.x, queen.y, i % n, i / n))
          attacked[i] = true;
      }
    }
    REQUIRE(attacked_squares(board) == attacked);
  }
}

TEST_CASE("A board full of queens gives bounded lists", "[conflicts]") {
  Random random(3);
  const Placement full = random_board(random, 64, 64 * 64, false, 0);
  CHECK(count_attacking_pairs(full) == 64 * 63 * (5 * 64 - 1) / 3);
  CHECK(attacking_pairs(full).size() == default_pair_limit);
  CHECK(neighbouring_pairs(full).size() == 2 * 64 * 63 + 2 * 63 * 63);
}

TEST_CASE("A solved board has n queens, off the rocks", "[conflicts]") {
  Placement board = placement_of(std::vector{1, 3, 0, 2});
  board.rocks = {{0, 0}};
  CHECK(is_solved(board));
  board.rocks = {{0, 1}};
  CHECK_FALSE(is_solved(board));
  CHECK_FALSE(is_solved({.n = 4, .queens = {{0, 1}}}));
}

TEST_CASE("The eight symmetries are distinct, and turns are clockwise", "[symmetry]") {
  std::set<Square> images;
  for (const Symmetry symmetry : all_symmetries) {
    const Square image = transformed(Square{0, 1}, 5, symmetry);
    images.insert(image);
    CHECK(transformed(image, 5, inverse(symmetry)) == Square{0, 1});
  }
  CHECK(images.size() == 8);
  CHECK(transformed(Placement{5, {{0, 4}}, {{4, 4}}}, Symmetry::quarter_turn) ==
        Placement{5, {{4, 4}}, {{4, 0}}});
}

TEST_CASE("Classes match the published counts, and 92 = 11·8 + 1·4", "[symmetry]") {
  const std::vector<std::size_t> published{1, 1, 0, 0, 1, 2, 1, 6, 12, 46};
  for (int n = 0; n < static_cast<int>(published.size()); ++n) {
    std::map<oracle::Rows, int> members;
    for (const oracle::Rows& rows : oracle::all_solutions(n)) {
      const SymmetryClass found = class_of(rows);
      REQUIRE(transformed(found.first, found.from_first) == rows);
      REQUIRE(is_first_of_class(rows) == (members[found.first]++ == 0));
    }
    CHECK(members.size() == published[n]);
    std::map<int, int> classes_of_size;
    for (const auto& [first, size] : members) {
      CHECK(class_of(first).size == size);
      ++classes_of_size[size];
    }
    if (n == 8) CHECK(classes_of_size == std::map<int, int>{{4, 1}, {8, 11}});
  }
}

}  // namespace queens
