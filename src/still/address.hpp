#pragma once

#include <string>
#include <string_view>

#include "queens/result.hpp"

namespace queens::still {

/// The two parts of a link that the app reads, without their "?" and "#".
struct Address {
  std::string query;
  std::string fragment;
};

/// Reads a whole link, a fragment, or board text, which becomes a chess diagram.
Result<Address> address_in(std::string_view text);

}  // namespace queens::still
