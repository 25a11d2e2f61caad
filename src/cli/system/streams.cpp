#include <cerrno>
#include <cstdio>
#include <system_error>

#include "cli/output.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

void check_written(bool written) {
  if (!written) throw std::system_error(errno, std::generic_category(), "The output could not be written");
}

}  // namespace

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

void flush_output() {
  check_written(std::fflush(stdout) == 0 && std::ferror(stdout) == 0);
}

}  // namespace queens::cli
