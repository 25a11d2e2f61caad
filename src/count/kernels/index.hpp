#pragma once

#include "count/kernel.hpp"

namespace queens::count {

/// One step of a transposition: exchanges the two off-diagonal quarters of each square of side 2 * Span.
template <typename Simd, int Span>
void swap_quarters(typename Simd::Vector* rows) {
  constexpr Word low_halves = ~Word{0} / ((Word{1} << Span) + 1);
  for (int square = 0; square < 64; square += 2 * Span) {
    for (int i = square; i < square + Span; ++i) {
      const typename Simd::Vector difference = ((rows[i] >> Span) ^ rows[i + Span]) & low_halves;
      rows[i] ^= difference << Span;
      rows[i + Span] ^= difference;
    }
  }
}

/// Transposes, in each lane, the 64 × 64 bits of 64 vectors. Before, a word is a member and its bits are
/// diagonals; after, a vector is a diagonal and its bits are members.
///
///     member a   1 0 1            diagonal 0   1 0 0
///     member b   0 0 1     ->     diagonal 1   0 0 1
///     member c   0 1 0            diagonal 2   1 1 0
template <typename Simd>
void transpose(typename Simd::Vector* rows) {
  swap_quarters<Simd, 32>(rows);
  swap_quarters<Simd, 16>(rows);
  swap_quarters<Simd, 8>(rows);
  swap_quarters<Simd, 4>(rows);
  swap_quarters<Simd, 2>(rows);
  swap_quarters<Simd, 1>(rows);
}

/// Doubles a table from sets of diagonals to the members that use none of them, by one more diagonal.
template <typename Simd>
void double_table(typename Simd::Vector* table, int bit, const typename Simd::Vector& users) {
  const typename Simd::Vector others = ~users;
  const int size = 1 << bit;
  for (int i = 0; i < size; ++i) table[size + i] = table[i] & others;
}

/// Kernel::index.
template <typename Simd>
void index_block(Block& block, const Widths& widths) {
  using Vector = typename Simd::Vector;
  auto* const users = reinterpret_cast<Vector*>(block.members.data());
  transpose<Simd>(users);

  auto* const key_table = reinterpret_cast<Vector*>(block.key_table.data());
  key_table[0] = users[member_position];
  for (int bit = 0; bit < widths.key; ++bit) double_table<Simd>(key_table, bit, users[key_position(bit)]);

  for (int field = 0; field < field_count; ++field) {
    Vector* const table = reinterpret_cast<Vector*>(block.field_tables.data()) + field * Block::field_entries;
    table[0] = ~Vector{};
    table[Block::field_entries - 1] = Vector{};
    for (int bit = 0; bit < widths.fields[field]; ++bit) {
      double_table<Simd>(table, bit, users[field_position(field, bit)]);
    }
  }
}

}  // namespace queens::count
