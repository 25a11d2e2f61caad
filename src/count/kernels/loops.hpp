#pragma once

#include "count/kernels/index.hpp"
#include "count/kernels/join.hpp"
#include "count/kernels/probe.hpp"

namespace queens::count {

template <typename Simd>
constexpr Kernel kernel_over(std::string_view name) {
  static_assert(sizeof(typename Simd::Vector) <= max_vector_bytes);
  return {name, 8 * sizeof(typename Simd::Vector), join_quadrants<Simd>, index_block<Simd>,
          probe_block<Simd>};
}

}  // namespace queens::count
