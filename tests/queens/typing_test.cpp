#include "queens/typing.hpp"

#include <catch2/catch_test_macros.hpp>

namespace queens {

TEST_CASE("A number may be typed in the digits of any keyboard") {
  for (const char* text : {"1024", " 1,024 ", "1 024", "1\u00a0024", "1\u202f024", "١٠٢٤", "١٬٠٢٤", "۱۰۲۴",
                           "１０２４", "１，０２４\u3000", "\u200f1024"}) {
    CAPTURE(text);
    CHECK(typed_number(text) == 1024);
  }
  CHECK(typed_number("－３") == -3);
}

TEST_CASE("A number that could be misread is refused") {
  for (const char* text :
       {"", "1,5", "1.000", "١٫٥", "１．５", ",100", "1,,000", "1,3,0,2", "1 0", "八", "8\xd9"}) {
    CAPTURE(text);
    CHECK_FALSE(typed_number(text));
  }
}

TEST_CASE("Plain signs replace their lookalikes and nothing else") {
  CHECK(with_plain_signs("［１、３，٠، ۲］") == "[1,3,0, 2]");
  CHECK(with_plain_signs("Zoë ハナ ليلى 🌳 \xff") == "Zoë ハナ ليلى 🌳 \xff");
}

}  // namespace queens
