#include "cli/output.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#include "formats/board_text.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

void check_written(bool written) {
  if (!written) throw std::system_error(errno, std::generic_category(), "The output could not be written");
}

std::string_view status_name(ExitStatus status) {
  if (status == ExitStatus::no) return "impossible";
  return status == ExitStatus::gave_up ? "gave_up" : "bad_input";
}

}  // namespace

void Output::answer(std::string_view text, const Json& object) const {
  print(json_ ? object.str() : std::string(text));
  print("\n");
}

void Output::answer(const Solution& solution, bool as_grid, const Json& object) const {
  if (json_) print(object.open() + ", \"solution\": ");
  if (as_grid && !json_) {
    print(formats::write_grid(placement_of(solution.rows())));
  } else {
    print_list(solution.rows());
  }
  print(json_ ? "}\n" : "\n");
}

ExitStatus Output::fail(ExitStatus status, std::string_view message, Json details,
                        std::string_view name) const {
  print_note(cat(status == ExitStatus::bad_input ? "queens: " : "", message));
  if (json_)
    answer({}, details.text("status", name.empty() ? status_name(status) : name).text("message", message));
  return status;
}

void print_note(std::string_view note) {
  if (note.empty()) return;
  // On a terminal, or in one file, a note must not overtake the answer before it.
  static_cast<void>(std::fflush(stdout));
  // If standard error fails there is nowhere left to say so.
  static_cast<void>(std::fputs(cat(note, '\n').c_str(), stderr));
}

void print(std::string_view text) {
  check_written(text.empty() || std::fwrite(text.data(), 1, text.size(), stdout) == text.size());
}

void print_list(std::span<const int> rows) {
  constexpr std::size_t batch = 8192;
  print("[");
  for (std::size_t start = 0; start < rows.size(); start += batch) {
    const std::string list = formats::write_list(rows.subspan(start, std::min(batch, rows.size() - start)));
    if (start > 0) print(", ");
    print(std::string_view(list).substr(1, list.size() - 2));
  }
  print("]");
}

void flush_output() {
  check_written(std::fflush(stdout) == 0 && std::ferror(stdout) == 0);
}

}  // namespace queens::cli
