#pragma once

#include <variant>

#include "cli/commands.hpp"
#include "count/tally.hpp"

namespace queens::cli {

/// Counts the whole plan. If that cannot be done, it says why through `output` and returns the exit status.
std::variant<count::Tally, ExitStatus> run_plan(const count::Plan& plan, const CountOptions& options,
                                                const Output& output);

}  // namespace queens::cli
