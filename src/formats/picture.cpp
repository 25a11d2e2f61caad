#include "formats/picture.hpp"

#include "game/square_words.hpp"
#include "queens/conflicts.hpp"
#include "queens/text.hpp"

namespace queens::formats {
namespace {

/// Nobody would listen to a longer list.
constexpr std::size_t most_squares_in_words = 16;

void add_square_words(std::string& text, std::string_view lead, std::size_t index, std::size_t count,
                      Square square, std::string_view name) {
  if (index > most_squares_in_words) return;
  text += index == 0 ? lead : "; ";
  if (index == most_squares_in_words) {
    text += cat("and ", with_commas(count - index), " more.");
  } else {
    text += cat(name, name.empty() ? "" : " at ", game::square_words(square), index + 1 == count ? "." : "");
  }
}

}  // namespace

Placement Picture::placement() const {
  Placement board{.n = n, .rocks = rocks};
  for (const Figure& figure : figures) board.queens.push_back(figure.square);
  return board;
}

std::string Picture::figures_counted(std::size_t count) const {
  return people ? counted(count, "person", "people") : counted(count, "queen");
}

Picture picture_of(const Placement& placement, bool people, bool given) {
  Picture picture{.n = placement.n, .people = people, .rocks = placement.rocks};
  for (const Square queen : placement.queens) picture.figures.push_back({queen, queen.x, given});
  return picture;
}

std::string alt_text(const Picture& picture) {
  const Placement board = picture.placement();
  const std::size_t figures = picture.figures.size();
  const std::size_t rocks = picture.rocks.size();
  std::string text = cat(figures + rocks == 0 ? "An empty " : "A ", picture.people ? "garden" : "board",
                         " of ", picture.n, " by ", picture.n, " squares");
  if (figures + rocks == 0) return text + '.';

  if (figures > 0) text += cat(" with ", picture.figures_counted(figures));
  if (rocks > 0) text += cat(figures > 0 ? " and " : " with ", counted(rocks, "rock"));
  text += '.';
  if (const std::uint64_t pairs = count_attacking_pairs(board); pairs > 0) {
    text += cat(" Lines show ", counted(pairs, "pair"), " sharing a row, a column or a diagonal.");
  } else if (figures > 1) {
    text += " No two share a row, a column or a diagonal.";
  }
  if (is_solved(board)) text += " It is a solution.";

  text += " Columns and rows count from 0 at the bottom left.";
  for (std::size_t i = 0; i < figures; ++i) {
    const Figure& figure = picture.figures[i];
    add_square_words(text, picture.people ? " People: " : " Queens: ", i, figures, figure.square,
                     figure.name);
  }
  for (std::size_t i = 0; i < rocks; ++i) add_square_words(text, " Rocks: ", i, rocks, picture.rocks[i], {});
  return text;
}

}  // namespace queens::formats
