#pragma once

#include <utility>
#include <variant>

namespace queens {

template <typename... Cases>
struct CaseSet : Cases... {
  using Cases::operator()...;
};

/// Calls the one of `cases` that takes what the variant holds. A missing case does not compile.
template <typename Variant, typename... Cases>
decltype(auto) match(Variant&& variant, Cases... cases) {
  return std::visit(CaseSet<Cases...>{std::move(cases)...}, std::forward<Variant>(variant));
}

}  // namespace queens
