#include <catch2/catch_test_macros.hpp>

#include "count/counter.hpp"
#include "oracle/oracle.hpp"
#include "queens/complete.hpp"
#include "queens/random_boards.hpp"

namespace queens::count {
namespace {

std::uint64_t joined(const Task& task, Counter& counter) {
  const Plan plan = *Plan::make(task);
  return counter.count(plan, plan.all_units()).solutions;
}

}  // namespace

TEST_CASE("the join counts a board's completions as the oracle does") {
  for (const Kernel& kernel : available_kernels()) {
    Counter counter(kernel);  // One for all boards, so that stale tables would show.
    Random random(3);
    for (int round = 0; round < 120; ++round) {
      const int n = 1 + round % 9;
      const Placement board = random_board(random, n, random.below(3), round % 5 != 0, random.below(25));
      INFO(kernel.name << ", round " << round);
      REQUIRE(joined(task_for(board), counter) == oracle::count_completions(board));
    }
  }
}

TEST_CASE("the join agrees with backtracking where words have keys, and its parts add up") {
  Counter counter;
  Random random(4);
  for (const int n : {15, 16, 17, 18, 19}) {
    const Placement board = random_board(random, n, n - 12, true, 3);
    Task task = task_for(board);
    task.parts = 3;
    std::uint64_t sum = 0;
    for (task.part = 1; task.part <= task.parts; ++task.part) sum += joined(task, counter);
    CHECK(sum == count_completions(board).count);
  }
}

TEST_CASE("a board's tally keeps its board") {
  Tally tally(*Plan::make(task_for({.n = 9, .queens = {{0, 0}}, .rocks = {{4, 5}}})));
  REQUIRE(tally.add({0, 3}, {7}));
  const Result<Tally> read = read_tally(write_tally(tally));
  REQUIRE(read);
  CHECK(read->plan().task() == tally.plan().task());
  CHECK(read->sums().solutions == 7);
}

}  // namespace queens::count
