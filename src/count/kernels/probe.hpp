#pragma once

#include "count/kernel.hpp"

namespace queens::count {

/// Counts the set bits of many vectors. Each bit position has its own small binary counter, kept across
/// `ones_` and `twos_`, so only one vector in four needs a population count.
template <typename Simd>
class BitCounter {
 public:
  using Vector = typename Simd::Vector;

  void add(const Vector& a, const Vector& b, const Vector& c, const Vector& d) {
    const Vector first = carry_save(ones_, a, b);
    const Vector second = carry_save(ones_, c, d);
    fours_ += Simd::ones(carry_save(twos_, first, second));
  }

  [[nodiscard]] std::uint64_t total() const { return 4 * fours_ + 2 * Simd::ones(twos_) + Simd::ones(ones_); }

 private:
  /// A full adder on every bit: adds a and b to `sum`, and returns the carries.
  static Vector carry_save(Vector& sum, const Vector& a, const Vector& b) {
    const Vector odd = a ^ b;
    const Vector carries = (a & b) | (odd & sum);
    sum ^= odd;
    return carries;
  }

  Vector ones_{};
  Vector twos_{};
  std::uint64_t fours_ = 0;
};

/// The members among `candidates` that fit a query in every field.
template <typename Simd>
typename Simd::Vector members_that_fit(const Block& block, const Word* query,
                                       typename Simd::Vector candidates) {
  using Vector = typename Simd::Vector;
  using Quarter [[gnu::may_alias]] = std::uint16_t;
  static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "Quarter i of a word must hold field i.");
  const auto* const offsets = reinterpret_cast<const Quarter*>(query);
#pragma GCC unroll 4
  for (std::size_t field = 0; field < field_count; ++field) {
    const std::byte* const table = block.field_tables.data() + field * Block::field_entries * sizeof(Vector);
    candidates &= *reinterpret_cast<const Vector*>(table + offsets[field] * (sizeof(Vector) >> field_shift));
  }
  return candidates;
}

/// Kernel::probe.
template <typename Simd>
std::uint64_t probe_block(Block& block, const Buckets& queries, KeyRange keys) {
  using Vector = typename Simd::Vector;
  static_assert(Buckets::stride == 4);
  const auto* const key_table = reinterpret_cast<const Vector*>(block.key_table.data());

  // Most buckets clash with every member. Listing the others first takes no unpredictable branch.
  std::uint16_t* const live_keys = block.live_keys.data();
  std::size_t live = 0;
  for (std::uint32_t key = keys.begin; key < keys.end; ++key) {
    live_keys[live] = static_cast<std::uint16_t>(key);
    live += static_cast<int>(Simd::any(key_table[key])) & static_cast<int>(queries.by_key()[key].size > 0);
  }

  BitCounter<Simd> pairs;
  for (std::size_t i = 0; i < live; ++i) {
    const std::uint32_t key = live_keys[i];
    const Vector candidates = key_table[key];
    const Buckets::Bucket bucket = queries.by_key()[key];
    const Word* query = queries.words() + bucket.start;
    for (const Word* const end = query + bucket.size; query < end; query += Buckets::stride) {
      pairs.add(members_that_fit<Simd>(block, query, candidates),
                members_that_fit<Simd>(block, query + 1, candidates),
                members_that_fit<Simd>(block, query + 2, candidates),
                members_that_fit<Simd>(block, query + 3, candidates));
    }
  }
  return pairs.total();
}

}  // namespace queens::count
