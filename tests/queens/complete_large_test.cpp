#include "queens/complete_large.hpp"

#include <catch2/catch_test_macros.hpp>

#include "oracle/oracle.hpp"
#include "queens/constructions.hpp"
#include "queens/large/exact.hpp"
#include "queens/symmetry.hpp"
#include "random_boards.hpp"

namespace queens {
namespace {

void require_completed(const Placement& board) {
  const Completion found = complete_large(board, {.max_nodes = 5'000'000});
  REQUIRE(found.verdict == Verdict::found);
  REQUIRE(oracle::completes(found.solution.rows(), board));
}

}  // namespace

TEST_CASE("repair and the exact search agree with the oracle on small boards") {
  Random random(5);
  int solvable = 0;
  for (int round = 0; round < 300; ++round) {
    const int n = 1 + random.below(9);
    const Placement board = random_board(random, n, random.below(3), true, random.below(25));
    const bool has_one = oracle::count_completions(board, 1) > 0;
    solvable += has_one ? 1 : 0;
    if (has_one) require_completed(board);
    if (!has_one) REQUIRE(complete_large(board).verdict == Verdict::impossible);

    const SearchOptions options;
    large::Effort effort{options, 0, unlimited};
    std::vector<int> rows;
    REQUIRE((large::search_exactly(large::Remainder(board), effort, rows) == Verdict::found) == has_one);
  }
  CHECK((solvable > 50 && solvable < 250));
}

TEST_CASE("a large board is completed with any share of its queens given") {
  constexpr int n = 1001;
  const std::vector<int> repaired = complete_large({.n = n}).solution.rows();
  REQUIRE(oracle::is_solution(repaired));
  CHECK(complete_large({.n = n}, {.seed = 1}).solution.rows() != repaired);
  const std::vector<int> line = construct({.rule = Rule::line, .n = n, .slope = 4, .offset = 9})->rows();
  const std::vector<int> turned =
      transformed(construct(construction_for(n, Rule::corner))->rows(), all_symmetries[1]);
  for (const std::vector<int>* rows : {&repaired, &line, &turned}) {
    for (const int free : {1, 10, 500, 990}) {
      INFO(free << " free");
      Placement board = placement_of(*rows);
      board.queens.resize(n - free);
      require_completed(board);
    }
  }
}

TEST_CASE("a large board is impossible only by proof") {
  Placement board{.n = 200};
  for (int x = 0; x < board.n; ++x) board.rocks.push_back({x, 7});
  CHECK(complete_large(board).verdict == Verdict::impossible);

  // Rows 7 and 8 both need column 0, which neither row shows by itself.
  board.rocks.erase(board.rocks.begin());
  for (int x = 1; x < board.n; ++x) board.rocks.push_back({x, 8});
  CHECK(complete_large(board, {.max_nodes = 100'000}).verdict == Verdict::gave_up);
}

}  // namespace queens
