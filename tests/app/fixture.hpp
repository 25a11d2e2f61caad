#pragma once

#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

#include "queens/text.hpp"

namespace queens::app {

/// The frozen sample of a kind of record, in version 1 of the save format.
inline std::string fixture(std::string_view kind) {
  std::ifstream file(cat("tests/fixtures/", kind, "-1.txt"));
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace queens::app
