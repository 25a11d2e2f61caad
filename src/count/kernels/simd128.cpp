#include "count/kernels/kernels.hpp"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>

#include "count/kernels/loops.hpp"

namespace queens::count {
namespace {

struct Simd128 {
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = Word;

  static v128_t raw(Vector v) { return reinterpret_cast<v128_t>(v); }

  static bool any(Vector v) { return wasm_v128_any_true(raw(v)); }

  static Vector ones(Vector v) {
    return Vector{static_cast<Word>(__builtin_popcountll(v[0])),
                  static_cast<Word>(__builtin_popcountll(v[1]))};
  }

  static constexpr std::size_t pack_size = 4;
  struct Pack {
    std::array<Word, pack_size> words;
    std::array<Word, pack_size> absent;
  };

  static Pack load_pack(const Word* words, std::size_t count) {
    Pack pack{};
    for (std::size_t i = 0; i < pack_size; ++i) {
      pack.words[i] = words[i];
      pack.absent[i] = i < count ? 0 : 1;
    }
    return pack;
  }

  static Word* append_fits(Word* out, Word word, const Pack& pack) {
    for (std::size_t i = 0; i < pack_size; ++i) {
      *out = word | pack.words[i];
      out += ((word & pack.words[i]) | pack.absent[i]) == 0 ? 1 : 0;
    }
    return out;
  }
};

}  // namespace

Kernel simd128_kernel() {
  return kernel_over<Simd128>("simd128");
}

}  // namespace queens::count
#endif
