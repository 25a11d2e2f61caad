#include "scene/writing.hpp"

#include <catch2/catch_test_macros.hpp>
#include <string>

#include "scene/svg_painter.hpp"

namespace queens::scene {
namespace {

/// The text with a bar wherever a line may end.
std::string barred(std::string_view text, Grain grain = Grain::phrase) {
  std::string out;
  while (!text.empty()) {
    const std::size_t length = unbroken_length(text, grain);
    REQUIRE(length > 0);
    out += std::string(out.empty() ? "" : "|") + std::string(text.substr(0, length));
    text.remove_prefix(length);
  }
  return out;
}

/// marked_from_right, with < for the start of a right-to-left embedding, { for a left-to-right one and } for
/// an end.
std::string visibly_marked(std::string_view line) {
  std::string text = marked_from_right(line);
  for (const auto& [mark, shown] :
       {std::pair{"\u202b", "<"}, {"\u202a", "{"}, {"\u202c", "}"}, {"\u200f", ""}, {"\u200e", ""}}) {
    for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark))
      text.replace(at, 3, shown);
  }
  return text;
}

}  // namespace

TEST_CASE("lines end at spaces, and numbers and formulas stay whole", "[writing]") {
  CHECK(barred("Try 4 × 4, or 1,846 more.") == "Try |4 × 4, |or |1,846 |more.");
  CHECK(barred("2x + 1 is well-known", Grain::word) == "2x |+ |1 |is |well-|known");
  CHECK(barred("by f[x div 5] or [1, 3]") == "by |f[x div 5] |or |[1, |3]");
  CHECK(barred("Bravo\u00a0! Oui") == "Bravo\u00a0! |Oui");
  CHECK(barred("a \u2068Ana Li\u2069 b") == "a |\u2068Ana Li\u2069 |b");
}

TEST_CASE("Japanese and Chinese break between characters, but never before a stop", "[writing]") {
  CHECK(barred("「列」に、3人。ちょっと") == "「列」|に、|3人。|ちょっ|と");
  CHECK(barred("你好，Ana！（是）") == "你|好，|Ana！|（是）");
}

TEST_CASE("a forced break keeps accents and joined emoji whole", "[writing]") {
  CHECK(barred("e\u0301a", Grain::character) == "e\u0301|a");
  CHECK(barred("👩\u200d👧🦊", Grain::character) == "👩\u200d👧|🦊");
  CHECK(barred("\xff\xe3", Grain::character) == "\xff|\xe3");
}

TEST_CASE("only text with right-to-left letters runs from the right", "[writing]") {
  CHECK(runs_from_right("ليلى!", false));
  CHECK_FALSE(runs_from_right("ليلى, take two steps.", false));
  CHECK(runs_from_right("Ana ليلى", true));
  CHECK_FALSE(runs_from_right("1, 3, 0, 2", true));
}

TEST_CASE("formulas keep their order in a line that runs from the right", "[writing]") {
  CHECK(visibly_marked("ب 3 − 1 = 2. ب") == "<ب {3 − 1 = 2}. ب}");
  CHECK(visibly_marked("ب (x + 1) mod (n − 1) ب") == "<ب {(x + 1) mod (n − 1)} ب}");
  CHECK(visibly_marked("ب [1, 3, 0, 2]") == "<ب [{1, 3, 0, 2}]}");
  CHECK(visibly_marked("ب 2: −3 × 10²") == "<ب 2: {−3 × 10²}}");
  CHECK(visibly_marked("ب \u20683\u2069 + \u20684\u2069") == "<ب {{3 + 4}}}");
  // A value that was broken over two lines.
  CHECK(visibly_marked("ب \u2066Ana") == "<ب {Ana}}");
  CHECK(visibly_marked("Li\u2069 ب.") == "<Li ب.}");
  CHECK(visibly_marked("ب 3، 4 (ب)") == "<ب 3، 4 (ب)}");
}

TEST_CASE("an SVG's text keeps its anchors in a page of either direction", "[writing]") {
  SvgPainter painter(light_theme, {{0, 0}, {200, 40}});
  painter.text({{0, 0}, {200, 20}}, "الحلول.", {.align = Align::left});
  const std::string svg = painter.svg("");
  CHECK(svg.find(R"( direction="ltr")") != std::string::npos);
  CHECK(svg.find(">\u202bالحلول.\u202c</text>") != std::string::npos);

  const Lettering plain{.size = 10, .bold = false};
  CHECK(painter.text_width("解の数", plain) == 30);
  CHECK(painter.text_width("\u2068حَل\u2069", plain) == painter.text_width("حل", plain));
}

}  // namespace queens::scene
