#pragma once

#include <string>

namespace queens::cli {

/// What the commands have printed to standard output since the last call.
std::string take_printed();

/// What local_date() answers from now on: only the caller knows the time zone.
void set_local_date(std::string date);

}  // namespace queens::cli
