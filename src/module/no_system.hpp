#pragma once

#include <string>

namespace queens::cli {

/// What the commands have printed to standard output since the last call.
std::string take_printed();

}  // namespace queens::cli
