#include "cli/board_input.hpp"

#include <algorithm>
#include <cctype>

#include "cli/output.hpp"
#include "cli/text_file.hpp"
#include "formats/beds_text.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

Result<formats::BoardText> read_board_file(const std::string& path, const formats::ReadOptions& options) {
  const Result<TextFile> file = TextFile::read(path, formats::max_board_text_bytes(options.max_size));
  if (!file) return file.error();
  return formats::read_board(file->text(), options);
}

/// Whether text that is no board was more likely meant as a file: one line, with a word in it.
bool resembles_path(std::string_view text) {
  constexpr std::size_t longest = 300;
  const auto in_word = [](char letter) {
    return std::isalpha(static_cast<unsigned char>(letter)) != 0 &&
           std::string_view("QqXx").find(letter) == std::string_view::npos;
  };
  const bool has_word = std::adjacent_find(text.begin(), text.end(), [&](char a, char b) {
                          return in_word(a) && in_word(b);
                        }) != text.end();
  return (has_word || text.ends_with(".txt")) && text.size() <= longest &&
         text.find('\n') == std::string_view::npos;
}

Result<formats::BoardText> read_source(const std::string& source, const formats::ReadOptions& options) {
  const PathKind kind = kind_of_path(source);
  if (kind == PathKind::file) return read_board_file(source, options);
  // "." and "../.." are folders, but they are boards too.
  Result<formats::BoardText> board = formats::read_board(source, options);
  if (board) return board;
  if (kind == PathKind::folder) return Error{cat('"', source, "\" is a folder, not a board.")};
  if (!resembles_path(source) || formats::is_beds(source)) return board;
  return Error{
      cat("There is no file \"", source, "\", and it is not board text either. ", board.error().message)};
}

}  // namespace

Result<formats::BoardText> load_board(const BoardArgument& argument, int max_size, int min_size) {
  Result<formats::BoardText> board = read_source(
      argument.source, {.n = argument.n, .base = argument.base, .max_size = max_size, .min_size = min_size});
  if (board) print_note(board->note);
  return board;
}

}  // namespace queens::cli
