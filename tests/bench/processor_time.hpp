#pragma once

#include <ctime>

#ifdef __EMSCRIPTEN__
#include <emscripten.h>
#endif

/// The process's CPU time, which other programs on the machine do not disturb.
inline double processor_ms() {
#ifdef __EMSCRIPTEN__
  // Emscripten's clock() reads the wall clock.
  return emscripten_run_script_int("(({ user, system }) => (user + system) | 0)(process.cpuUsage())") /
         1000.0;
#else
  return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
#endif
}
