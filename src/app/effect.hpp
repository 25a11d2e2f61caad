#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace queens::app {

/// A request to the browser: one message of the bridge, as listed in docs/architecture.md.
struct Effect {
  std::string_view name;  ///< A literal, such as "copy".
  std::vector<std::string> fields;
};

using Effects = std::vector<Effect>;

}  // namespace queens::app
