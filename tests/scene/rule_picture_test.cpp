#include "scene/rule_picture.hpp"

#include <array>
#include <catch2/catch_test_macros.hpp>
#include <cstdlib>

namespace queens::scene {
namespace {

/// Every reason for which the example's two pieces clash, by the rules as the worksheet words them.
std::string clashes_in(const RuleExample& example) {
  const Placement& board = example.board;
  const Square first = board.queens.at(0);
  const Square second = board.queens.at(1);
  const int across = std::abs(first.x - second.x);
  const int up = std::abs(first.y - second.y);
  std::string clashes = std::string(up == 0 ? "row" : "") + (across == 0 ? "column" : "");
  if (!board.rules.has_regions()) return clashes + (across == up ? "diagonal" : "");
  return clashes + (across <= 1 && up <= 1 ? "touch" : "") +
         (board.rules.region_at(first) == board.rules.region_at(second) ? "bed" : "");
}

std::string clashes_under(const RuleSet& rules, bool with_rocks) {
  std::string all;
  for (const RuleExample& example : rule_examples(rules, with_rocks)) all += clashes_in(example) + ';';
  return all;
}

}  // namespace

TEST_CASE("each picture of the rule shows one kind of clash, and the last shows none", "[worksheet]") {
  CHECK(clashes_under({}, false) == "row;column;diagonal;;");
  CHECK(clashes_under({}, true) == "row;column;diagonal;row;;");
  constexpr std::array beds{0, 0, 1, 1};
  CHECK(clashes_under(*RuleSet::with_regions(2, beds), false) == "row;column;touch;bed;;");
}

}  // namespace queens::scene
