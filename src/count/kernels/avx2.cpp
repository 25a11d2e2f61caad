#include "count/kernels/kernels.hpp"

#if defined(__x86_64__)
#include <immintrin.h>

// AVX2 is switched on here rather than for the file, after every shared header. Otherwise the linker could
// pick an AVX2 copy of an inline function for callers on processors without it.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,popcnt")
#endif

#include "count/kernels/loops.hpp"

namespace queens::count {
namespace {

struct Avx2 {
  using Vector [[gnu::vector_size(32), gnu::may_alias]] = Word;

  static __m256i raw(Vector v) { return reinterpret_cast<__m256i>(v); }

  static bool any(Vector v) { return _mm256_testz_si256(raw(v), raw(v)) == 0; }

  static std::uint64_t ones(Vector v) {
    return _mm_popcnt_u64(v[0]) + _mm_popcnt_u64(v[1]) + _mm_popcnt_u64(v[2]) + _mm_popcnt_u64(v[3]);
  }

  /// Most groups then need one pack, which makes the loop over packs predictable.
  static constexpr std::size_t pack_size = 8;
  struct Lanes {
    Vector words;
    Vector clear;  ///< What a word's clashes are if it fits: 0, or an impossible value for an absent word.
  };
  using Pack = std::array<Lanes, 2>;

  static Lanes load_lanes(const Word* words, long long count) {
    return {reinterpret_cast<Vector>(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(words))),
            reinterpret_cast<Vector>(_mm256_setr_epi64x(1, 2, 3, 4) > count)};
  }

  static Pack load_pack(const Word* words, std::ptrdiff_t count) {
    return {load_lanes(words, count), load_lanes(words + 4, count - 4)};
  }

  /// For each set of lanes, the permutation of 32-bit halves that moves them to the front.
  alignas(32) static constexpr auto gathers = [] {
    std::array<std::array<std::uint32_t, 8>, 16> table{};
    for (std::uint32_t lanes = 0; lanes < 16; ++lanes) {
      for (std::uint32_t half = 0, size = 0; half < 8; ++half) {
        if ((lanes >> (half / 2) & 1) != 0) table[lanes][size++] = half;
      }
    }
    return table;
  }();

  static Word* append_lanes(Word* out, Word word, const Lanes& lanes) {
    const unsigned fits = _mm256_movemask_pd(reinterpret_cast<__m256d>((lanes.words & word) == lanes.clear));
    const __m256i gather = _mm256_load_si256(reinterpret_cast<const __m256i*>(gathers[fits].data()));
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                        _mm256_permutevar8x32_epi32(raw(lanes.words | word), gather));
    return out + _mm_popcnt_u64(fits);
  }

  static Word* append_fits(Word* out, Word word, const Pack& pack) {
    return append_lanes(append_lanes(out, word, pack[0]), word, pack[1]);
  }
};

constexpr Kernel avx2_loops = kernel_over<Avx2>("avx2");

}  // namespace
}  // namespace queens::count

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

queens::count::Kernel queens::count::avx2_kernel() {
  return avx2_loops;
}
#endif
