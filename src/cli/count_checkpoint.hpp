#pragma once

#include <optional>
#include <string>

#include "count/tally.hpp"
#include "queens/result.hpp"

namespace queens::cli {

/// The tally in the file, or an empty one if the file is missing or empty. A file that holds anything but
/// this plan's tally is refused, so that it is never overwritten.
Result<count::Tally> load_checkpoint(const std::string& path, const count::Plan& plan);

/// Whenever the process or the machine stops, the file holds either its old tally or the new one, whole.
std::optional<Error> save_checkpoint(const std::string& path, const count::Tally& tally);

}  // namespace queens::cli
