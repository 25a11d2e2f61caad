#include "cli/progress_line.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#include "queens/text.hpp"

namespace queens::cli {
namespace {

constexpr const char* erase_line = "\r\x1b[K";

bool errors_go_to_terminal() {
  const char* const kind = std::getenv("TERM");  // NOLINT(concurrency-mt-unsafe): nothing sets it.
  return isatty(STDERR_FILENO) == 1 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t terminal_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

std::string short_duration(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::ceil(seconds));
  if (whole < 60) return cat(whole, " s");
  if (whole < 3600) return cat(whole / 60, " min ", whole % 60, " s");
  return cat(whole / 3600, " h ", whole / 60 % 60, " min");
}

}  // namespace

ProgressLine::ProgressLine() : on_terminal_(errors_go_to_terminal()) {}

void ProgressLine::draw(double progress, double seconds_left) {
  constexpr std::size_t width = 24;
  std::string bar(static_cast<std::size_t>(progress * width), '#');
  bar.resize(width, '-');
  const int tenths = static_cast<int>(progress * 1000);
  show(
      cat('[', bar, "] ", tenths / 10, '.', tenths % 10, "%, about ", short_duration(seconds_left), " left"));
}

void ProgressLine::show(std::string_view line) {
  if (!on_terminal_) return;
  // A line that wrapped could not be redrawn.
  static_cast<void>(std::fputs(cat(erase_line, line.substr(0, terminal_columns() - 1)).c_str(), stderr));
  drawn_ = true;
}

void ProgressLine::erase() {
  if (std::exchange(drawn_, false)) static_cast<void>(std::fputs(erase_line, stderr));
}

}  // namespace queens::cli
