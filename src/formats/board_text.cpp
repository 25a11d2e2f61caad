#include "formats/board_text.hpp"

#include <utility>

#include "formats/beds_text.hpp"
#include "formats/board_text_census.hpp"
#include "formats/board_text_forms.hpp"
#include "formats/board_text_heading.hpp"
#include "queens/text.hpp"
#include "queens/words.hpp"

namespace queens::formats {
namespace board_text {
namespace {

Result<BoardText> read_form(Passage passage, const ReadOptions& options, std::optional<int> n_in_title) {
  if (has_word(passage)) {
    const Form form = form_of(passage);
    // A list or a grid has its own size, whatever its title says.
    if (form == Form::chess) {
      return read_chess_squares(passage,
                                {.n = options.n ? options.n : n_in_title, .max_size = options.max_size});
    }
    return form == Form::list ? read_list(passage, options) : read_grid(passage, options);
  }
  if (trimmed(passage.text) == "[]" || trimmed(passage.text) == "()")
    return BoardText{{.n = options.n.value_or(0)}};
  if (passage.text.find_first_of(",;") != std::string_view::npos) return read_grid(passage, options);
  if (options.n) return BoardText{{.n = *options.n}};
  return Error{
      say("There is no board in the text. Try a list such as [1, 3, 0, 2], a grid, or chess squares.")};
}

std::optional<Error> check_size(int n, const ReadOptions& options) {
  if (n > options.max_size) return too_large(options.max_size);
  if (n < options.min_size)
    return Error{say("The board must be at least {n} × {n}.", {{"n", options.min_size}})};
  if (options.n && n != *options.n) {
    return Error{
        say("The board is {n} × {n}, but its size was given as {given}.", {{"n", n}, {"given", *options.n}})};
  }
  return std::nullopt;
}

}  // namespace

Error too_large(int max_size) {
  return {say("The board is too large: the limit is {n} × {n}.", {{"n", with_commas(max_size)}})};
}

}  // namespace board_text

Result<BoardText> read_board(std::string_view text, const ReadOptions& options) {
  using namespace board_text;
  const std::size_t max_bytes = max_board_text_bytes(options.max_size);
  if (text.size() > max_bytes)
    return Error{
        say("The text is too large: the limit is {bytes} bytes.", {{"bytes", with_commas(max_bytes)}})};
  if (options.base && *options.base != 0 && *options.base != 1)
    return Error{say("Rows count from 0 or from 1.")};

  if (is_beds(text)) {
    Result<BoardText> beds = read_beds(text, options);
    const std::optional<Error> error = beds ? check_size(beds->placement.n, options) : std::nullopt;
    return error ? *error : beds;
  }

  Passage passage{text};
  ReadOptions settled = options;
  const Heading heading = take_heading(passage);
  if (!settled.n) settled.n = heading.n;
  if (std::optional<Error> error = settled.n ? check_size(*settled.n, settled) : std::nullopt)
    return std::move(*error);

  Result<BoardText> board = read_form(passage, settled, heading.n_in_title);
  const int title_line = heading.last_title_line;
  const std::string title_note =
      title_line > 0 ? say("Line {line} was taken as a title.", {{"line", title_line}}) : "";
  if (!board) return Error{sentences({board.error().message, title_note})};
  if (std::optional<Error> error = check_size(board->placement.n, settled)) return std::move(*error);
  board->note = sentences({board->note, title_note});
  return board;
}

}  // namespace queens::formats
