#pragma once

#include "queens/complete.hpp"

namespace queens {

/// With no more free columns than this, complete_large() also searches exhaustively.
inline constexpr int max_exact_free_columns = 64;

/// One completion under the classic rules, for n up to `max_list_size`. It repairs a random placement on the
/// free rows and columns, and a node is one square tried. If that is slow, it looks for a construction that
/// fits. "Impossible" is always proved: by an attack, by a row or column without a safe square, or by an
/// exhaustive search.
Completion complete_large(const Placement& placement, const SearchOptions& options = {});

}  // namespace queens
