#include "count/kernels/kernels.hpp"
#include "count/kernels/loops.hpp"

namespace queens::count {
namespace {

/// No intrinsics: the compiler turns these vectors into SSE2, NEON or pairs of plain words.
struct Portable {
  using Vector [[gnu::vector_size(16), gnu::may_alias]] = Word;

  static bool any(Vector v) { return (v[0] | v[1]) != 0; }

  /// Adds neighbouring bits in ever wider groups. Without an instruction for it, std::popcount is a call.
  static std::uint64_t ones(Vector v) {
    v -= (v >> 1) & 0x5555'5555'5555'5555;
    v = (v & 0x3333'3333'3333'3333) + ((v >> 2) & 0x3333'3333'3333'3333);
    v = (v + (v >> 4)) & 0x0f0f'0f0f'0f0f'0f0f;
    return (v[0] + v[1]) * 0x0101'0101'0101'0101 >> 56;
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

Kernel portable_kernel() {
  return kernel_over<Portable>("portable");
}

}  // namespace queens::count
