#pragma once

#include "count/kernel.hpp"

namespace queens::count {

/// Kernel::join. Whether two placements fit is a coin toss, so nothing here branches on it.
///
///     word   w            pack   a  b  c  d         out   ... w|a  w|d
///                         w & .  0  x  x  0                            ^ the new end
template <typename Simd>
void join_quadrants(const Quadrant& left, const Quadrant& right, WordList& out) {
  static_assert(Simd::pack_size <= WordList::slack);
  // The table with the larger groups fills the packs better.
  const bool pack_left = left.words.size() > right.words.size();
  const Quadrant& packed = pack_left ? left : right;
  const Quadrant& single = pack_left ? right : left;
  const Word* const packed_words = packed.words.data();
  const Word* const single_words = single.words.data();
  const std::size_t groups = single.starts.size() - 1;

  std::size_t size = 0;
  for (std::size_t group = 0; group < groups; ++group) {
    const Word* const singles = single_words + single.starts[group];
    const Word* const singles_end = single_words + single.starts[group + 1];
    const Word* packs = packed_words + packed.starts[groups - group - 1];
    const Word* const packs_end = packed_words + packed.starts[groups - group];

    out.make_room(size + (singles_end - singles) * (packs_end - packs));
    Word* end = out.data() + size;
    for (; packs < packs_end; packs += Simd::pack_size) {
      const typename Simd::Pack pack = Simd::load_pack(packs, packs_end - packs);
      // Groups are short, and an unrolled loop would have more branches to mispredict.
#pragma GCC unroll 1
      for (const Word* word = singles; word != singles_end; ++word) end = Simd::append_fits(end, *word, pack);
    }
    size = end - out.data();
  }
  out.resize(size);
}

}  // namespace queens::count
