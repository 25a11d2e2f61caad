#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "count/buckets.hpp"
#include "count/quadrant.hpp"

namespace queens::count {

/// The widest vector of any kernel.
inline constexpr std::size_t max_vector_bytes = 32;

/// Some placements of one half, as many as a vector has bits, and the tables that answer "which of them fit
/// this placement of the other half?" with one bit for each. A kernel reads the bytes as its own vectors.
struct alignas(max_vector_bytes) Block {
  /// Room for every value of a field, and for the blank query.
  static constexpr std::size_t field_entries = (1 << max_field_bits) + 1;

  std::array<Word, 8 * max_vector_bytes + WordList::slack> members;
  std::array<std::byte, field_count * field_entries * max_vector_bytes> field_tables;
  std::array<std::byte, (1 << max_key_bits) * max_vector_bytes> key_table;
  std::array<std::uint16_t, 1 << max_key_bits> live_keys;  ///< Scratch space for probing.
};

/// The three hot loops, compiled for one kind of vector. All kernels give the same answers.
///
/// Calling them through pointers also keeps wasm-opt from inlining them into one long call, which V8 would
/// never swap for optimised code.
struct Kernel {
  std::string_view name;
  /// How many members a block has.
  std::size_t block_size;
  /// Lists the placements of a half: each left placement with each right one on the other rows that fits it.
  void (*join)(const Quadrant& left, const Quadrant& right, WordList& out);
  /// Builds a block's tables from its members, which it overwrites.
  void (*index)(Block& block, const Widths& widths);
  /// Counts the pairs of a member and a query that fit together.
  std::uint64_t (*probe)(Block& block, const Buckets& queries, KeyRange keys);
};

/// The kernels that this build and this processor can run, fastest first. The last is the portable one.
std::vector<Kernel> available_kernels();

inline Kernel fastest_kernel() {
  return available_kernels().front();
}

}  // namespace queens::count
