#include <algorithm>

#include "formats/figure_colours.hpp"
#include "formats/markup.hpp"
#include "formats/picture.hpp"
#include "queens/conflicts.hpp"

// A square is 100 units wide, and each piece is drawn around (0, 0), its square's middle.
namespace queens::formats {
namespace {

constexpr std::string_view svg_frame =
    R"(<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" viewBox="-$0 -$0 $1 $1" role="img" )"
    R"(stroke-linejoin="round" stroke-linecap="round" stroke-width="3" text-anchor="middle" )"
    R"(font-family="system-ui,sans-serif" font-weight="700"><title>$2</title>$3</svg>)";

/// On a larger board, figures would be lost among the stones: they become dark dots on a calmer ground.
constexpr int largest_detailed_board = 24;

constexpr std::string_view rock_shape =
    R"(<path fill="#8b8f96" d="M-26 27l-10-13 6-22 16-17 20-2 13 14 11 7 3 22-11 11z"/>)"
    R"(<path fill="#c4c7cc" stroke="none" d="M-24-6l12-14 16-2 7 9-16 2-9 10z"/>)";

std::string svg_colour(std::uint32_t rgb) {
  std::string text = "#";
  for (int shift = 20; shift >= 0; shift -= 4) text += "0123456789abcdef"[(rgb >> shift) & 15];
  return text;
}

std::string figure_shape(const Figure& figure, bool people, Ink ink) {
  const auto person = static_cast<std::size_t>(figure.person);
  const bool colour = ink == Ink::colour;
  const char* grey = figure.given ? "#ccc" : "#222";
  std::string shape;
  if (colour && figure.given)
    shape = R"(<rect x="-42" y="-42" width="84" height="84" rx="12" fill="#e9e3fb"/>)";
  if (people) {
    return shape + filled(R"(<path fill="$0" d="M-22 32V18q0-18 18-18h8q18 0 18 18v14z"/>)"
                          R"(<circle cy="-19" r="18" fill="$1"/>)"
                          R"(<path fill="none" d="M-6-22v1M6-22v1M-6-12q6 5 12 0"/>)",
                          {colour ? svg_colour(shirt_colour(person)) : grey,
                           colour ? svg_colour(skin_colour(person)) : "#fff"});
  }
  return shape + filled(R"(<path fill="$0" d="M-22 20l-12-40 19 19 3-30L0-4l12-27 3 30 19-19-12 40z)"
                        R"(M-24 20h48v10h-48z"/>)",
                        {colour ? svg_colour(crown_colour) : grey});
}

/// The viewer's browser shapes the text, so its width can only be guessed: a long name is made to fit.
std::string name_label(const std::string& name) {
  constexpr int room = 92;

  int letters = 0;
  // CJK characters and emoji are about two letters wide.
  for (const char c : name) letters += (c & 0xC0) == 0x80 ? 0 : (c & 0xE0) == 0xE0 ? 2 : 1;
  const int size = room * 8 / (5 * std::max(1, letters));
  return filled(R"(<text y="39" font-size="$0"$1 fill="#17323a" stroke="#fff" paint-order="stroke" )"
                R"(unicode-bidi="plaintext">$2</text>)",
                {std::clamp(size, 9, 17),
                 size < 9 ? filled(R"( textLength="$0" lengthAdjust="spacingAndGlyphs")", {room}) : "",
                 markup_escaped(name)});
}

/// A figure with a name shrinks and steps up to make room for it.
std::string named_shape(const Figure& figure, bool people, Ink ink) {
  std::string shape = figure_shape(figure, people, ink);
  if (figure.name.empty()) return shape;
  return filled(R"svg(<g transform="matrix(.86 0 0 .86 0 -9)">$0</g>$1)svg",
                {shape, name_label(figure.name)});
}

std::string ground_shapes(int n, Ink ink) {
  std::string stones;
  std::string lines;
  for (int x = 0; x < n; ++x) {
    lines += filled("M$0 0v$1M0 $0h$1", {100 * x, 100 * n});
    for (int top = x % 2; top < n; top += 2) {
      // In colour, a thick round stroke gives each stone its corners.
      const int inset = ink == Ink::colour ? 16 : 0;
      stones += filled("M$0 $1h$2v$2h-$2z", {100 * x + inset, 100 * top + inset, 100 - 2 * inset});
    }
  }
  if (ink == Ink::colour) {
    return filled(R"(<rect x="-20" y="-20" width="$0" height="$0" rx="28" fill="#f3e4bb"/>)"
                  R"(<rect width="$1" height="$1" rx="10" fill="#9bcf7f" stroke="#55704a"/>)"
                  R"(<path fill="$3" stroke="$3" stroke-width="24" d="$2"/>)",
                  {100 * n + 40, 100 * n, stones, n > largest_detailed_board ? "#b0db98" : "#f7f3e8"});
  }
  return filled(R"(<path fill="#f0f0f0" d="$0"/><path stroke="#555" stroke-width="2" d="$1"/>)"
                R"(<path fill="none" stroke="#000" stroke-width="5" d="M0 0h$2v$2H0z"/>)",
                {stones, lines, 100 * n});
}

}  // namespace

std::string picture_svg(const Picture& picture, Ink ink) {
  const auto middle = [&](Square square) {
    return cat(100 * square.x + 50, ' ', 100 * (picture.n - square.y) - 50);
  };
  std::string shapes = ground_shapes(picture.n, ink);
  const auto put = [&](Square square, std::string_view shape) {
    shapes +=
        filled(R"svg(<g transform="translate($0)" stroke="#22303a">$1</g>)svg", {middle(square), shape});
  };
  for (const Square rock : picture.rocks) put(rock, rock_shape);

  std::string attacks;
  for (const Attack& attack : neighbouring_pairs(picture.placement())) {
    attacks += cat('M', middle(attack.first), 'L', middle(attack.second));
  }
  if (!attacks.empty()) shapes += filled(R"(<path stroke="#ad0f2c" stroke-width="7" d="$0"/>)", {attacks});

  for (const Figure& figure : picture.figures) {
    const bool dot = ink == Ink::colour && picture.n > largest_detailed_board;
    put(figure.square, dot ? R"(<circle r="42" fill="#3d2494"/>)" : named_shape(figure, picture.people, ink));
  }
  const int border = ink == Ink::colour ? 20 : 3;
  return filled(svg_frame, {border, 100 * picture.n + 2 * border, markup_escaped(alt_text(picture)), shapes});
}

std::string counter_svg(const Figure* figure, bool people) {
  const bool named = figure != nullptr && !figure->name.empty();
  const std::string shapes =
      filled(R"(<circle r="49" fill="none" stroke="#555" stroke-width="1" stroke-dasharray="4"/>)"
             R"svg(<g stroke="#22303a" transform="$0">$1</g>)svg",
             {named ? "matrix(.8 0 0 .8 0 -5)" : "scale(.9)",
              figure != nullptr ? named_shape(*figure, people, Ink::colour) : std::string(rock_shape)});
  return filled(svg_frame, {52, 104, figure != nullptr ? "Counter" : "Rock", shapes});
}

}  // namespace queens::formats
