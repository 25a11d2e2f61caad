#pragma once

#include "cli/output.hpp"
#include "queens/placement.hpp"

namespace queens::cli {

/// `queens hint` for a board with beds. Board text holds no marks, so one hint is every step up to the next
/// queen that is placed or lifted.
ExitStatus hint_among_beds(const Placement& placement, const Output& output);

}  // namespace queens::cli
