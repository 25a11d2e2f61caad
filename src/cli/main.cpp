#include <algorithm>
#include <csignal>
#include <exception>
#include <new>

#include "cli/arguments.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

ExitStatus run_to_the_end(const std::vector<std::string>& arguments) {
  // Known before parsing, so that a mistake in the other arguments is reported as JSON too.
  const auto options_end = std::find(arguments.begin(), arguments.end(), "--");
  const Output output(std::find(arguments.begin(), options_end, "--json") != options_end);
  ExitStatus status = ExitStatus::yes;
  try {
    status = run_arguments(arguments, output);
  } catch (const std::bad_alloc&) {
    status = output.fail(ExitStatus::gave_up, "Gave up: there is not enough memory.");
  }
  flush_output();
  return status;
}

}  // namespace
}  // namespace queens::cli

int main(int argc, char** argv) {
  // Some launchers leave SIGPIPE ignored. `queens list 20 | head` must end quietly under them too.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  try {
    return static_cast<int>(queens::cli::run_to_the_end({argv + std::min(argc, 1), argv + argc}));
  } catch (const std::exception& failure) {
    queens::cli::print_note(queens::cat("queens: ", failure.what(), '.'));
    return static_cast<int>(queens::cli::ExitStatus::bad_input);
  }
}
