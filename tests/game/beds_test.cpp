// The generator of flower-bed puzzles, and the deductions that only beds have.

#include <catch2/catch_test_macros.hpp>
#include <set>

#include "game/puzzle/beds_words.hpp"
#include "game/puzzle/completions.hpp"
#include "game/puzzle/confinement.hpp"
#include "game/puzzle/generate.hpp"
#include "oracle/pencil.hpp"

namespace queens::game {
namespace {

Placement bed_puzzle(int n, Level level, std::uint64_t seed) {
  const Result<Placement> puzzle = generate_puzzle({n, level, seed, PuzzleKind::beds});
  REQUIRE(puzzle);
  return *puzzle;
}

/// Top row first.
Placement beds_in(std::string_view grid) {
  const std::vector<std::string_view> rows = split(grid, '/');
  const int n = static_cast<int>(rows.size());
  std::vector<int> beds;
  for (int y = 0; y < n; ++y) {
    for (const char letter : rows[n - 1 - y]) beds.push_back(letter - 'A');
  }
  return {.n = n, .rules = *RuleSet::with_regions(n, beds)};
}

}  // namespace

TEST_CASE("Thousands of bed puzzles have one answer and joined-up beds", "[beds]") {
  std::set<std::vector<int>> seen;
  std::size_t made = 0;
  for (int n = 5; n <= 12; ++n) {
    constexpr std::array seeds{300, 250, 100, 25, 8, 4, 2, 1};
    for (const Level level : all_levels) {
      for (int seed = 0; seed < seeds[n - 5]; ++seed, ++made) {
        CAPTURE(n, level, seed);
        const Placement puzzle = bed_puzzle(n, level, seed);
        const oracle::Regions regions = oracle::regions_of(puzzle);
        REQUIRE(regions.solutions(2).size() == 1);
        REQUIRE(regions.pieces() == n);
        REQUIRE(grade(OpenSquares(puzzle)) == level);
        if (seed < 3 && n <= 9) REQUIRE(oracle::pencil_level(puzzle, 2, &regions) == static_cast<int>(level));
        for (int bed = 0; bed < n; ++bed) {
          REQUIRE(std::count(regions.of_square.begin(), regions.of_square.end(), bed) >= 2);
        }
        seen.insert(regions.of_square);
      }
    }
  }
  CHECK(made > 2000);
  CHECK(seen.size() > made * 95 / 100);
}

TEST_CASE("A seed gives the same beds on every platform", "[beds]") {
  CHECK(bed_puzzle(7, Level::easy, 1) == beds_in("ABBCCDD/ABBCDDD/ABBCDEE/ABBDDFF/AABBBBF/AAGGGBF/AAAGBBB"));
  CHECK(bed_puzzle(8, Level::medium, 1) ==
        beds_in("ABBCDDEE/ABBCCDDE/ABCCCCDE/FFCFCCDE/FFCFCDDE/FFFFCDDG/DDDDDDDG/HHHDDDDG"));
  CHECK(bed_puzzle(9, Level::hard, 1) ==
        beds_in("ABBBBBBCC/ABBDDDCCC/BBBEDCCCC/BBBECCCCC/EEEEFCCGG/HFFFFCCCG/HFFFFIIIG/HHIIIIGGG/IIIIIIGGG"));
}

TEST_CASE("A bed that lies in one line clears the rest of it", "[beds]") {
  const OpenSquares open(beds_in("AABBB/CCBBB/CCCDD/CEEDD/EEEED"));
  const std::optional<Deduction> step = next_deduction(open, Level::easy);
  REQUIRE(step);
  CHECK(technique_of(*step) == Technique::one_line);
  CHECK(step->squares == std::vector<Square>{{2, 4}, {3, 4}, {4, 4}});
  CHECK(confinement_words(*step) == "Every safe square of bed A is in row 4. So mark the rest of row 4.");
}

TEST_CASE("Two beds that lie in two lines clear the rest of both", "[beds]") {
  const OpenSquares open(beds_in("AAABBC/AAABBC/DDDCCC/DDDEEC/DFFEEE/FFFFEE"));
  const Deduction step = confinements(open, 2).at(0);
  CHECK(step.level == Level::medium);
  CHECK(step.squares == std::vector<Square>{{5, 4}, {5, 5}});
  CHECK(
      confinement_words(step) ==
      "Between them, bed A and bed B fit only in row 4 and row 5, and so use those up. Mark everything else "
      "there.");
  CHECK(confinements(OpenSquares({6}), 2).empty());
}

TEST_CASE("Answers among beds are found and counted within a budget", "[beds]") {
  Placement board = beds_in("AAAAA/BBBBB/CCCCC/DDDDD/EEEEE");
  std::vector<oracle::Rows> seen;
  const auto keep = [&seen](std::span<const int> rows) {
    seen.emplace_back(rows.begin(), rows.end());
    return true;
  };
  CHECK(visit_answers(board, keep).end == CompletionCount::End::exhausted);
  std::sort(seen.begin(), seen.end());
  CHECK(seen == oracle::regions_of(board).solutions());
  CHECK(find_answer(board, {.max_nodes = 3}).verdict == Verdict::gave_up);
  board.queens = {{0, 1}, {1, 3}, {2, 0}};
  CHECK(find_answer(board).rows == std::vector{1, 3, 0, 2, 4});
  board.queens = {{0, 0}, {1, 1}};
  CHECK(find_answer(board).verdict == Verdict::impossible);
}

TEST_CASE("Each day has a bed puzzle, and other sizes are refused", "[beds]") {
  CHECK(*daily_order("2027-03-08", PuzzleKind::beds) ==
        PuzzleOrder{7, Level::easy, 20270308, PuzzleKind::beds});
  CHECK(*daily_order("2027-03-14", PuzzleKind::beds) ==
        PuzzleOrder{9, Level::hard, 20270314, PuzzleKind::beds});
  for (const int n : {4, 13}) {
    CHECK(generate_puzzle({n, Level::easy, 0, PuzzleKind::beds}).error().message ==
          "New flower-bed puzzles go from 5 × 5 to 12 × 12.");
  }
}

}  // namespace queens::game
