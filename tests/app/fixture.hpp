#pragma once

#include <fstream>
#include <iterator>
#include <string>
#include <string_view>

#include "queens/text.hpp"

namespace queens::app {

/// The frozen sample of a kind of record, in a version of the save format.
inline std::string fixture(std::string_view kind, int version = 1) {
  std::ifstream file(cat("tests/fixtures/", kind, '-', version, ".txt"));
  return {std::istreambuf_iterator<char>(file), {}};
}

}  // namespace queens::app
