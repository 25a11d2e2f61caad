#include "queens/words.hpp"

#include <catch2/catch_test_macros.hpp>

namespace queens {

TEST_CASE("A template is filled by name, in any order") {
  CHECK(say("{b} before {a}, and {b} again.", {{"a", 1}, {"b", "two"}}) == "two before 1, and two again.");
}

TEST_CASE("A value that looks like a placeholder stays as it is") {
  CHECK(say("{name} and {other}", {{"name", "{other}"}, {"other", "}{"}}) == "{other} and }{");
}

TEST_CASE("A count picks the form, and its thousands are grouped") {
  const auto solutions = [](std::uint64_t count) {
    return say_count("{count} solution of {n}", "{count} solutions of {n}", count, {{"n", 14}});
  };
  CHECK(solutions(0) == "0 solutions of 14");
  CHECK(solutions(1) == "1 solution of 14");
  CHECK(solutions(365'596) == "365,596 solutions of 14");
}

TEST_CASE("Sentences are joined without the empty ones") {
  CHECK(sentences({"", "One.", "", "Two."}) == "One. Two.");
  CHECK(sentences({}).empty());
}

}  // namespace queens
