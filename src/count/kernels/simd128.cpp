#include "count/kernels/kernels.hpp"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>

#include <bit>

#include "count/kernels/loops.hpp"

namespace queens::count {
namespace {

struct Simd128 {
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = Word;

  static v128_t raw(Vector v) { return reinterpret_cast<v128_t>(v); }

  static bool any(Vector v) { return wasm_v128_any_true(raw(v)); }

  static std::uint64_t ones(Vector v) { return std::popcount(v[0]) + std::popcount(v[1]); }

  static constexpr std::size_t pack_size = 4;
  struct Pack {
    Vector front;
    Vector back;
    v128_t clear;  ///< What a word's clashes are if it fits: 0, or an impossible value for an absent word.
  };

  static Pack load_pack(const Word* words, std::size_t count) {
    return {reinterpret_cast<Vector>(wasm_v128_load(words)),
            reinterpret_cast<Vector>(wasm_v128_load(words + 2)),
            wasm_i32x4_gt(wasm_i32x4_const(1, 2, 3, 4), wasm_i32x4_splat(static_cast<int>(count)))};
  }

  /// For each set of words that fit, how many bytes they fill after each word of the pack.
  static constexpr auto ends = [] {
    std::array<std::array<std::uint8_t, pack_size>, 16> table{};
    for (std::uint32_t fits = 0; fits < 16; ++fits) {
      for (std::uint32_t i = 0; i < pack_size; ++i) {
        table[fits][i] = std::popcount(fits & ((2U << i) - 1)) * sizeof(Word);
      }
    }
    return table;
  }();

  static Word* append_fits(Word* out, Word word, const Pack& pack) {
    // Saturation keeps a half that is not zero from becoming zero, so this narrows each word's clashes.
    const v128_t clashes = wasm_i16x8_narrow_i32x4(raw(pack.front & word), raw(pack.back & word));
    const auto& end = ends[wasm_i32x4_bitmask(wasm_i32x4_eq(clashes, pack.clear))];
    auto* const bytes = reinterpret_cast<std::byte*>(out);
    wasm_v128_store(bytes, raw(pack.front | word));
    wasm_v128_store64_lane(bytes + end[0], raw(pack.front | word), 1);
    wasm_v128_store(bytes + end[1], raw(pack.back | word));
    wasm_v128_store64_lane(bytes + end[2], raw(pack.back | word), 1);
    return reinterpret_cast<Word*>(bytes + end[3]);
  }
};

}  // namespace

Kernel simd128_kernel() {
  return kernel_over<Simd128>("simd128");
}

}  // namespace queens::count
#endif
