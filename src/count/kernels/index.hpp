#pragma once

#include "count/kernel.hpp"

namespace queens::count {

/// Three steps of a transposition, on eight rows that are `Gap` apart, which stay in registers meanwhile.
/// A step exchanges the two off-diagonal quarters of each square of side 2 * span.
template <typename Simd, int Gap>
void swap_quarters(typename Simd::Vector* rows) {
  using Vector = typename Simd::Vector;
  Vector held[8];  // NOLINT(*-avoid-c-arrays): a template argument would lose the vector's attributes.
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) held[i] = rows[i * Gap];
#pragma GCC unroll 3
  for (int step = 1; step < 8; step *= 2) {
    const int span = step * Gap;
    const Word low_halves = ~Word{0} / ((Word{1} << span) + 1);
#pragma GCC unroll 8
    for (int i = 0; i < 8; ++i) {
      if ((i & step) != 0) continue;
      const Vector difference = ((held[i] >> span) ^ held[i + step]) & low_halves;
      held[i] ^= difference << span;
      held[i + step] ^= difference;
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < 8; ++i) rows[i * Gap] = held[i];
}

/// Transposes, in each lane, the 64 × 64 bits of 64 vectors. Before, a word is a member and its bits are
/// diagonals; after, a vector is a diagonal and its bits are members.
///
///     member a   1 0 1            diagonal 0   1 0 0
///     member b   0 0 1     ->     diagonal 1   0 0 1
///     member c   0 1 0            diagonal 2   1 1 0
template <typename Simd>
void transpose(typename Simd::Vector* rows) {
  for (int first = 0; first < 8; ++first) swap_quarters<Simd, 8>(rows + first);
  for (int first = 0; first < 64; first += 8) swap_quarters<Simd, 1>(rows + first);
}

/// Completes a table from sets of diagonals to the members that use none of them, given its first entry.
/// Each further diagonal doubles the table; taking two at a time saves a third of the loads.
template <typename Simd>
void fill_table(typename Simd::Vector* table, int first_bit, int bits, const typename Simd::Vector* users) {
  using Vector = typename Simd::Vector;
  std::size_t size = std::size_t{1} << first_bit;
  int bit = 0;
  if (bits % 2 == 1) {
    const Vector others = ~users[bit++];
    for (std::size_t i = 0; i < size; ++i) table[size + i] = table[i] & others;
    size *= 2;
  }
  for (; bit < bits; bit += 2, size *= 4) {
    const Vector first = ~users[bit];
    const Vector second = ~users[bit + 1];
#pragma GCC unroll 1
    for (std::size_t i = 0; i < size; ++i) {
      const Vector entry = table[i];
      table[size + i] = entry & first;
      table[2 * size + i] = entry & second;
      table[3 * size + i] = entry & first & second;
    }
  }
}

/// Kernel::index.
template <typename Simd>
void index_block(Block& block, const Widths& widths) {
  using Vector = typename Simd::Vector;
  auto* const users = reinterpret_cast<Vector*>(block.members.data());
  transpose<Simd>(users);

  auto* const key_table = reinterpret_cast<Vector*>(block.key_table.data());
  key_table[0] = users[member_position];
  const int high_bits = widths.key > low_key_bits ? widths.key - low_key_bits : 0;
  fill_table<Simd>(key_table, 0, widths.key - high_bits, users + key_position(0));
  fill_table<Simd>(key_table, low_key_bits, high_bits, users + key_position(low_key_bits));

  for (int field = 0; field < field_count; ++field) {
    Vector* const table = reinterpret_cast<Vector*>(block.field_tables.data()) + field * Block::field_entries;
    table[0] = ~Vector{};
    table[Block::field_entries - 1] = Vector{};
    fill_table<Simd>(table, 0, widths.fields[field], users + field_position(field, 0));
  }
}

}  // namespace queens::count
