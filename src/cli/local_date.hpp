#pragma once

#include <string>

namespace queens::cli {

/// Today, as YYYY-MM-DD.
std::string local_date();

}  // namespace queens::cli
