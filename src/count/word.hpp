#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace queens::count {

/// A placement of some queens, as the set of their diagonals that the rest of the board can reach. Two
/// placements on different rows and columns fit together exactly when their words have no bit in common.
///
///      quarter 3          quarter 2          quarter 1          quarter 0
///     [.... 33333333 ....|.... 22222222 ....|kkkk 11111111 kkkk|kkkk 00000000 ..ff]
///
///     0 to 3  the four fields       k  the key       f  flags
///
/// The key holds the diagonals nearest the centre, which clash most often; lists are sorted by it. Without
/// key and flags, each 16-bit quarter is its field times 16: an offset into a table of vectors, ready to use.
using Word = std::uint64_t;

inline constexpr int field_count = 4;
inline constexpr int max_field_bits = 8;
inline constexpr int max_key_bits = 12;
inline constexpr int low_key_bits = 8;  ///< Those between fields 0 and 1.
inline constexpr int field_shift = 4;
inline constexpr Word all_fields = 0x0ff0'0ff0'0ff0'0ff0;

/// The one diagonal that two quadrants of a half can share although it misses the other half.
inline constexpr Word corner_flag = 1;
/// Tells the members of a block from the empty places after them.
inline constexpr int member_position = 1;
/// A query that matches nothing, to pad a bucket: it points just past the real entries of field 0's table.
inline constexpr Word blank_query = Word{1} << (field_shift + max_field_bits);

constexpr int field_position(int field, int bit) {
  return 16 * field + field_shift + bit;
}

constexpr int key_position(int bit) {
  return bit < low_key_bits ? 12 + bit : 20 + bit;
}

constexpr std::uint32_t key_of(Word word) {
  return static_cast<std::uint32_t>((word >> 12 & 0xff) | (word >> 20 & 0xf00));
}

constexpr Word word_of_key(std::uint32_t key) {
  return Word{key & 0xff} << 12 | Word{key & 0xf00} << 20;
}

/// How many bits of the key and of each field a board uses.
struct Widths {
  int key = 0;
  std::array<int, field_count> fields{};
};

}  // namespace queens::count
