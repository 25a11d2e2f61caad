#include "platform/extras_gate.hpp"

namespace queens::platform {

/// scripts/split/split.js knows this name. Whatever can be reached only from here goes into the second file.
extern "C" const ExtrasEntry* queens_extras_gate() {
  static constexpr ExtrasEntry entry{app::make_extras, &ui::extra_screens};
  return &entry;
}

const ExtrasEntry& open_extras() {
  // Volatile, so that no optimiser turns this into a direct call.
  static const ExtrasEntry* (*volatile gate)() = queens_extras_gate;
  return *gate();
}

}  // namespace queens::platform
