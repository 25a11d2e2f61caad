#pragma once

#include "cli/output.hpp"
#include "worker/marking.hpp"

namespace queens::cli {

/// Prints what `queens check` found in several boards, as text or as JSON.
void print_marking(const worker::Marking& marking, bool passed, const Output& output);

}  // namespace queens::cli
