#pragma once

#include <cstdint>
#include <string>

#include "app/browser_event.hpp"
#include "app/capabilities.hpp"

namespace queens::app {

enum class ThemeChoice : std::uint8_t { system, light, dark };

/// Where the page is running, and what it may do there.
struct Environment {
  Capabilities can;
  ThemeChoice theme = ThemeChoice::system;
  std::string page;  ///< The page's address, without query or fragment.

  int cores = 1;
  int memory_mb = 0;  ///< 0 if the browser does not say.
  std::string today;  ///< The local date, YYYY-MM-DD.
  std::uint32_t seed = 0;

  bool storage = true;
  bool workers = true;
  bool simd = true;

  void take(const Query& query);
  void take(const Surroundings& found);
};

}  // namespace queens::app
