#pragma once

#include <string>
#include <vector>

#include "cli/output.hpp"

namespace queens::cli {

/// Parses the arguments that follow the program's name, and runs the command that they ask for.
ExitStatus run_arguments(std::vector<std::string> arguments, const Output& output);

}  // namespace queens::cli
