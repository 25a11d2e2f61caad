#include "count/tally.hpp"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>

#include "count/schedule.hpp"
#include "queens/random.hpp"

namespace queens::count {
namespace {

Tally empty_tally(const Task& task) {
  return Tally(*Plan::make(task));
}

TEST_CASE("A plan refuses sizes and parts out of range", "[count][plan]") {
  CHECK(Plan::make({max_n}));
  CHECK(Plan::make({8, false, max_parts, max_parts}));
  for (const Task& task : {Task{-1}, Task{max_n + 1}, Task{INT32_MAX}, Task{8, false, 0, 2},
                           Task{8, false, 3, 2}, Task{8, false, 1, 0}, Task{8, false, 1, max_parts + 1}}) {
    CHECK_FALSE(Plan::make(task));
  }
}

TEST_CASE("A tally counts no unit twice", "[count][tally]") {
  Tally tally = empty_tally({12});
  REQUIRE(tally.add({5, 10}, {7, 0}));
  const std::uint32_t end = tally.plan().unit_count();
  for (const UnitRange range :
       {UnitRange{5, 10}, {4, 6}, {9, 11}, {6, 7}, {0, 20}, {3, 3}, {4, 2}, {20, end + 1}}) {
    CHECK_FALSE(tally.add(range, {1, 1}));
  }
  CHECK(tally.sums() == Sums{7, 0});

  REQUIRE(tally.add({12, end}, {}));
  REQUIRE(tally.add({0, 5}, {}));
  CHECK(tally.finished() == std::vector<UnitRange>{{0, 10}, {12, end}});
  CHECK_FALSE(tally.complete());
  CHECK(tally.progress() < 1);
  REQUIRE(tally.add({10, 12}, {}));
  CHECK(tally.complete());
  CHECK(tally.progress() == 1);
}

TEST_CASE("Sums keep 64 bits through a save", "[count][tally]") {
  for (const std::uint64_t start : {std::uint64_t{UINT32_MAX}, std::uint64_t{1} << 53}) {
    Tally tally = empty_tally({22, true, 2, 3});
    REQUIRE(tally.add({0, 10}, {start, 3}));
    REQUIRE(tally.add({20, 30}, {1, 4}));
    const Result<Tally> read = read_tally(write_tally(tally) + "\r\n");
    REQUIRE(read);
    CHECK(read->sums() == Sums{start + 1, 7});
    CHECK(read->finished() == tally.finished());
    CHECK(read->plan().task() == tally.plan().task());
  }
}

TEST_CASE("A damaged save is refused", "[count][tally]") {
  Tally tally = empty_tally({18});
  CHECK(read_tally(write_tally(tally)));
  REQUIRE(tally.add({3, 40}, {123456, 0}));
  const std::string text = write_tally(tally);
  for (std::size_t i = 0; i < text.size(); ++i) {
    CHECK_FALSE(read_tally(text.substr(0, i)));
    std::string changed = text;
    changed[i] ^= 1;
    CHECK_FALSE(read_tally(changed));
  }
  CHECK(read_tally("hello").error().message == "This is not a saved count.");
  CHECK(read_tally("queens-count 99 more").error().message.find("another version") != std::string::npos);
  CHECK_FALSE(read_tally(text + std::string(max_tally_bytes, ' ')));
}

TEST_CASE("A schedule deals every unit once, through lost workers and reloads", "[count][schedule]") {
  Random random(1);
  for (const int n : {0, 9, 18, 19}) {
    Schedule schedule(empty_tally({n, true}));
    const Plan plan = schedule.tally().plan();
    std::vector<UnitRange> running;
    while (!schedule.tally().complete()) {
      while (running.size() < 4) {
        const std::optional<UnitRange> batch = schedule.take(4);
        if (!batch) break;
        running.push_back(*batch);
      }
      REQUIRE_FALSE(running.empty());
      random.shuffle(running);
      const UnitRange batch = running.back();
      running.pop_back();
      const Sums sums{batch.end - batch.begin};
      if (const int fate = random.below(10); fate == 0) {
        schedule.give_back(batch);
      } else if (fate == 1) {
        schedule = Schedule(*read_tally(write_tally(schedule.tally())));
        running.clear();
      } else {
        REQUIRE(schedule.finish(batch, sums, plan.cost(batch)));
      }
      REQUIRE_FALSE(schedule.finish(batch, sums, 0));
    }
    CHECK(schedule.tally().sums().solutions == plan.unit_count());
    CHECK_FALSE(schedule.take(4));
    CHECK(schedule.seconds_left(4) == 0);
  }
}

TEST_CASE("A schedule learns the speed of its workers", "[count][schedule]") {
  constexpr double slowness = 10;
  Schedule schedule(empty_tally({21}));
  const Plan& plan = schedule.tally().plan();
  double seconds = 0;
  for (int i = 0; i < 300; ++i) {
    const UnitRange batch = schedule.take(1).value_or(UnitRange{});
    seconds = slowness * plan.cost(batch);
    REQUIRE(schedule.finish(batch, {}, seconds));
  }
  CHECK(seconds > 0.04);
  CHECK(seconds < 0.11);
  const double true_left = slowness * plan.cost({schedule.tally().finished()[0].end, plan.unit_count()});
  CHECK(schedule.seconds_left(2) > 0.45 * true_left);
  CHECK(schedule.seconds_left(2) < 0.55 * true_left);
}

}  // namespace
}  // namespace queens::count
