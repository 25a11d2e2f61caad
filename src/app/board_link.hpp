#pragma once

#include "formats/link.hpp"
#include "queens/placement.hpp"

namespace queens::app {

/// The placement that a link's `board=` holds, with its `n=` and `base=` taken into account.
Result<Placement> placement_in(const formats::Link& link);

/// `board=` and the placement's text.
formats::Link link_to(const Placement& placement);

}  // namespace queens::app
