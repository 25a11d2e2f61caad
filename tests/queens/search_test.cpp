#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "oracle/oracle.hpp"
#include "queens/blocked_boards.hpp"
#include "queens/complete.hpp"
#include "queens/enumerate.hpp"
#include "queens/random_boards.hpp"

namespace queens {
namespace {

std::vector<oracle::Rows> enumerated(const Placement& board) {
  std::vector<oracle::Rows> found;
  for (Enumerator solutions(board); solutions.next();) found.push_back(solutions.rows());
  return found;
}

std::vector<oracle::Rows> visited_in_order(const Placement& board) {
  std::vector<oracle::Rows> found;
  const CompletionCount result = visit_completions(board, [&found](std::span<const int> rows) {
    found.emplace_back(rows.begin(), rows.end());
    return true;
  });
  REQUIRE((result.end == CompletionCount::End::exhausted && result.count == found.size()));
  std::sort(found.begin(), found.end());
  return found;
}

}  // namespace

TEST_CASE("Enumeration is in lexicographic order", "[enumerate]") {
  for (int n = 0; n <= 9; ++n) CHECK(enumerated({.n = n}) == oracle::all_solutions(n));
}

TEST_CASE("Enumeration can pause anywhere, and takes 2,056 placements at 8", "[enumerate]") {
  Enumerator solutions(8);
  std::vector<oracle::Rows> found;
  for (Enumerator::Step step = solutions.advance(0); step != Enumerator::Step::finished;) {
    const std::uint64_t before = solutions.nodes();
    step = solutions.advance(3);
    REQUIRE(solutions.nodes() - before <= 3);
    if (step == Enumerator::Step::found) found.push_back(solutions.rows());
  }
  CHECK(found == oracle::all_solutions(8));
  CHECK(solutions.nodes() == 2056);
  CHECK_FALSE(solutions.next());
}

TEST_CASE("Nauck's puzzle has two completions", "[complete]") {
  CHECK(visited_in_order({.n = 8, .queens = {{1, 3}, {3, 4}}}) ==
        std::vector<oracle::Rows>{{5, 3, 0, 4, 7, 1, 6, 2}, {6, 3, 1, 4, 7, 0, 2, 5}});
}

TEST_CASE("Every search agrees with the oracle on small boards", "[complete]") {
  Random random(5);
  for (int round = 0; round < 1500; ++round) {
    CAPTURE(round);
    const int n = random.below(10);
    const int queen_count = random.below(4);
    const Placement board = random_board(random, n, queen_count, round % 8 != 0, random.below(40));
    const std::vector<oracle::Rows> expected = oracle::completions(board);
    REQUIRE(enumerated(board) == expected);
    REQUIRE(visited_in_order(board) == expected);
    REQUIRE(count_completions(board, 2).count == std::min<std::size_t>(expected.size(), 2));
    const Completion completion = complete(board, {.seed = random.next()});
    REQUIRE(completion.verdict == (expected.empty() ? Verdict::impossible : Verdict::found));
    REQUIRE((expected.empty() || oracle::completes(completion.solution.rows(), board)));
  }
}

TEST_CASE("Restarts lose no solution on boards that are nearly all rock", "[complete]") {
  Random random(6);
  int restarted = 0;
  for (int round = 0; round < 60; ++round) {
    const Placement board = random_board(random, 18, 0, true, 58);
    const Completion completion = complete(board);
    REQUIRE((completion.verdict == Verdict::found) == (oracle::count_completions(board, 1) == 1));
    if (completion.nodes > 256) ++restarted;
  }
  CHECK(restarted > 5);
}

TEST_CASE("A solution with queens lifted and rocks added is completed, up to 64 × 64", "[complete]") {
  Random random(7);
  for (int n = 4; n <= max_board_size; ++n) {
    const Solution hidden = complete({.n = n}, {.seed = random.next()}).solution;
    Placement board = random_board(random, n, 0, true, 30);
    std::erase_if(board.rocks, [&](Square rock) { return hidden.row_at(rock.x) == rock.y; });
    for (int x = random.below(3); x < n; x += 1 + random.below(3))
      board.queens.push_back({x, hidden.row_at(x)});
    REQUIRE(oracle::completes(complete(board, {.max_nodes = 1'000'000}).solution.rows(), board));
    REQUIRE(enumerated(placement_of(hidden.rows())) == std::vector<oracle::Rows>(1, hidden.rows()));
  }
}

TEST_CASE("Running out of nodes is never called impossible", "[complete]") {
  const Placement corner{.n = 6, .queens = {{0, 0}}};
  const Completion proof = complete(corner);
  REQUIRE(proof.verdict == Verdict::impossible);
  for (std::uint64_t budget = 0; budget < proof.nodes; ++budget) {
    const Completion cut = complete(corner, {.max_nodes = budget});
    CHECK((cut.verdict == Verdict::gave_up && cut.nodes == budget));
  }
  CHECK(complete(corner, {.max_nodes = proof.nodes}).verdict == Verdict::impossible);
  CHECK(count_completions({.n = 12}, unlimited, 100).end == CompletionCount::End::gave_up);
  CHECK(count_completions({.n = 12}, 5).end == CompletionCount::End::stopped);
  CHECK(complete({.n = max_board_size + 1}).verdict == Verdict::gave_up);
}

TEST_CASE("Seeds pick different solutions, and every platform does the same work", "[complete]") {
  std::set<oracle::Rows> found;
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    found.insert(complete({.n = 20}, {.seed = seed}).solution.rows());
  CHECK(found.size() == 20);
  // Pins the search's behaviour. A change to its heuristics changes this number on purpose.
  CHECK(count_completions({.n = 10}).nodes == 17'080);
}

TEST_CASE("The CSPLib boards get their published verdicts", "[complete][outside-data]") {
  const std::vector<BlockedBoard> boards = read_blocked_boards("../shared/data/blocked");
  if (boards.empty()) SKIP("The boards are not beside the checkout.");
  for (const BlockedBoard& board : boards) {
    // completion_bench checks all of them; the largest take too long under the sanitizers.
    if (board.placement.n > 28 || board.name.starts_with("diag-21")) continue;
    CAPTURE(board.name);
    const Completion completion = complete(board.placement);
    CHECK(completion.verdict == (board.solvable ? Verdict::found : Verdict::impossible));
    if (board.solvable) CHECK(oracle::completes(completion.solution.rows(), board.placement));
  }
}

}  // namespace queens
