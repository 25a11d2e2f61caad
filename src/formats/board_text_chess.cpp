#include <algorithm>

#include "formats/board_text_forms.hpp"
#include "queens/text.hpp"
#include "queens/words.hpp"

namespace queens::formats::board_text {
namespace {

constexpr int chess_board_size = 8;
constexpr int alphabet = 26;

/// "b4", or "Qb4" as in a game's moves. Past z the columns run aa, ab..., as a spreadsheet's do.
std::optional<Square> chess_square(std::string_view word) {
  std::string_view after_piece = word;
  const bool piece = !word.empty() && !is_digit(word[0]) && take_symbol(after_piece) == "Q";
  if (piece && !after_piece.empty() && is_letter(after_piece[0])) word = after_piece;
  int column = 0;
  for (int letters = 0; letters < 2 && !word.empty() && is_letter(word[0]); ++letters) {
    column = column * alphabet + (lowered(word[0]) - 'a' + 1);
    word.remove_prefix(1);
  }
  const std::optional<int> rank = take_number(word);
  if (column == 0 || !rank || (!word.empty() && word != ".")) return std::nullopt;
  return Square{column - 1, *rank - 1};
}

/// n if there are n squares that just fill an n × n board, and otherwise 0.
int size_filled(Passage passage) {
  int count = 0;
  int reach = 0;
  Scanner scanner(passage);
  for (; const std::optional<Square> square = chess_square(scanner.next_word().text); ++count)
    reach = std::max({reach, square->x + 1, square->y + 1});
  return count == reach ? count : 0;
}

}  // namespace

bool is_chess_square(std::string_view word) {
  return chess_square(word).has_value();
}

Result<BoardText> read_chess_squares(Passage passage, const ReadOptions& options) {
  const int filled = options.n ? 0 : size_filled(passage);
  const int n = options.n.value_or(std::max(filled, chess_board_size));
  const int max_size = std::min(options.max_size, max_board_size);
  if (n > max_size) return too_large(max_size);
  // Translators: "read" is the past tense, here and in the like messages: the text was understood in this
  // way.
  BoardText board{{.n = n}, say("Read as chess squares on a board of {n} × {n}.", {{"n", n}})};
  if (filled > 3 && filled < n)
    board.note =
        // Translators: "n={n}" is to be typed, and stays as it is.
        sentences({board.note, say("For a board of {n} × {n}, put n={n} in front.", {{"n", filled}})});
  std::vector<Square>& queens = board.placement.queens;
  Scanner scanner(passage);
  for (Token word = scanner.next_word(); word.kind == Token::Kind::word; word = scanner.next_word()) {
    const std::optional<Square> square = chess_square(word.text);
    if (!square) {
      return Error{say("Line {line}: the word that starts with {character} is not a chess square such as b4.",
                       {{"line", word.line}, {"character", quoted_character(word.text)}})};
    }
    const std::string_view name = word.text.substr(0, 16);
    if (!on_board(*square, n)) {
      return Error{sentences({say("Line {line}: {square} is out of range on a board of {n} × {n}.",
                                  {{"line", word.line}, {"square", name}, {"n", n}}),
                              options.n ? "" : say("For another size, put n=10 or the like in front.")})};
    }
    const auto place = std::lower_bound(queens.begin(), queens.end(), *square);
    if (place != queens.end() && *place == *square)
      return Error{say("Line {line}: {square} is given twice.", {{"line", word.line}, {"square", name}})};
    queens.insert(place, *square);
  }
  return board;
}

}  // namespace queens::formats::board_text
