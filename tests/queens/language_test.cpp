#include "queens/language.hpp"

#include <catch2/catch_test_macros.hpp>

#include "queens/catalogue.hpp"
#include "queens/random.hpp"
#include "queens/typing.hpp"
#include "queens/words.hpp"

namespace queens {
namespace {

const std::string german =
    catalogue_of("de", {{"Hint", {"Tipp"}},
                        {"verb\x04Hint", {"Andeuten"}},
                        {"{a} before {b}", {"{b} nach {a}"}},
                        {"Wrong {name}", {"Falsch {nom}"}},
                        {"{count} queen", {"eine Dame", "beide Damen", "{count} Damen"}},
                        {"between thousands\x04,", {"."}},
                        {std::string("decimal sign\x04") + '.', {","}}});

std::string queens_counted(std::uint64_t count) {
  return say_count("{count} queen", "{count} queens", count);
}

}  // namespace

TEST_CASE("A language is spoken only while it is in force", "[language]") {
  {
    const LanguageInForce language(*Language::read(german));
    CHECK(say("Hint") == "Tipp");
    CHECK(say_as("verb", "Hint") == "Andeuten");
    CHECK(say("{a} before {b}", {{"a", 1}, {"b", "{a}"}}) == "{a} nach 1");
    {
      const LanguageInForce english{Language()};
      CHECK(say("Hint") == "Hint");
    }
    CHECK(language_in_force().tag() == "de");
  }
  CHECK(say("Hint") == "Hint");
}

TEST_CASE("Counts take the language's forms and separators", "[language]") {
  const LanguageInForce language(*Language::read(german));
  CHECK(queens_counted(0) == "0 Damen");
  CHECK(queens_counted(1) == "eine Dame");
  CHECK(queens_counted(2) == "beide Damen");
  CHECK(queens_counted(1'000'001) == "1.000.001 Damen");
  CHECK(with_decimals(123'456, 2) == "1.234,56");
  CHECK(typed_number("1.000") == 1000);
  CHECK_FALSE(typed_number("1,000"));
}

TEST_CASE("English stands in for a translation that is missing or cannot be filled", "[language]") {
  const LanguageInForce language(*Language::read(german));
  CHECK(say("Undo") == "Undo");
  CHECK(say_as("noun", "Hint") == "Hint");
  CHECK(say("Wrong {name}", {{"name", "Ana"}}) == "Wrong Ana");
}

TEST_CASE("A value keeps its own direction in a sentence that runs from the right", "[language]") {
  const LanguageInForce language(*Language::read(catalogue_of("ar", {{"By {rule}", {"وفق {rule}"}}})));
  CHECK(say("By {rule}", {{"rule", "y = 2x"}}) == "وفق \xe2\x81\xa6y = 2x\xe2\x81\xa9");
  CHECK(say("By {rule}", {{"rule", "قاعدة"}}) == "وفق \xe2\x81\xa7قاعدة\xe2\x81\xa9");
}

TEST_CASE("A damaged catalogue is refused, or still fills every template", "[language]") {
  for (std::size_t length = 0; length < german.size(); ++length)
    CHECK_FALSE(Language::read(german.substr(0, length)));
  CHECK_FALSE(Language::read(catalogue_of("de\"><script>", {})));

  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    std::string damaged = german;
    damaged[random.below(static_cast<int>(damaged.size()))] = "\x1e\x1f{}9\xff"[random.below(6)];
    const LanguageInForce language(Language::read(damaged).value_or(Language()));
    CHECK_FALSE(queens_counted(random.below(4)).empty());
  }
}

}  // namespace queens
