#include "queens/text.hpp"

#include <catch2/catch_test_macros.hpp>

namespace queens {

TEST_CASE("cat joins text and numbers of any width") {
  CHECK(cat("row ", -3, ' ', std::uint64_t{18446744073709551615U}) == "row -3 18446744073709551615");
}

TEST_CASE("numbers and lists read as English") {
  CHECK(with_commas(999) == "999");
  CHECK(with_commas(2279184) == "2,279,184");
  CHECK(with_decimals(7, 2) == "0.07");
  CHECK(with_decimals(12'345, 1) == "1,234.5");
  CHECK(with_semicolons({"a, b", "c"}) == "a, b; c");
  CHECK(counted(1, "queen") == "1 queen");
  CHECK(counted(2, "person", "people") == "2 people");
  CHECK(listed({"Ana", "Ben", "Cleo"}) == "Ana, Ben and Cleo");
}

TEST_CASE("parse_number takes only a whole number that fits") {
  CHECK(parse_number<int>("-12") == -12);
  CHECK_FALSE(parse_number<int>("12x"));
  CHECK_FALSE(parse_number<int>(""));
  CHECK_FALSE(parse_number<int>("99999999999"));
}

TEST_CASE("split keeps empty pieces and trimmed drops spaces") {
  CHECK(split("a,,b,", ',').size() == 4);
  CHECK(std::string(trimmed(" \ta b\r\n")) == "a b");
}

TEST_CASE("character_length takes only well-formed UTF-8") {
  for (const std::string_view character : {"a", "é", "♛", "😀"}) {
    CHECK(character_length(cat(character, "z")) == character.size());
  }
  for (const char* malformed :
       {"", "\x80", "\xc0\x80", "\xe2\x99", "\xed\xa0\x80", "\xf4\x90\x80\x80", "\xff"}) {
    CHECK(character_length(malformed) == 0);
  }
}

}  // namespace queens
