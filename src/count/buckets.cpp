#include "count/buckets.hpp"

#include <algorithm>
#include <utility>

namespace queens::count {

static_assert(Buckets::stride <= WordList::slack);

void Buckets::fill(WordList& placements, int key_bits) {
  buckets_.resize(std::size_t{1} << key_bits);
  if (key_bits > 0) {
    sort(placements);
    return;
  }
  std::swap(words_, placements);
  buckets_[0] = {0, static_cast<std::uint32_t>(words_.size())};
  std::fill_n(words_.data() + words_.size(), stride - 1, blank_query);
}

void Buckets::sort(const WordList& placements) {
  const Word* const begin = placements.data();
  const Word* const end = begin + placements.size();
  cursors_.assign(buckets_.size(), 0);
  std::uint32_t* const cursors = cursors_.data();
  for (const Word* word = begin; word != end; ++word) ++cursors[key_of(*word)];

  words_.resize(placements.size() + buckets_.size() * (stride - 1));
  Word* const sorted = words_.data();
  std::uint32_t start = 0;
  for (std::size_t key = 0; key < buckets_.size(); ++key) {
    const std::uint32_t size = std::exchange(cursors[key], start);
    buckets_[key] = {start, size};
    // Blanks that spill into the next bucket are overwritten by its words.
    std::fill_n(sorted + start + size, stride - 1, blank_query);
    start += (size + stride - 1) / stride * stride;
  }
  for (const Word* word = begin; word != end; ++word) sorted[cursors[key_of(*word)]++] = *word & all_fields;
}

}  // namespace queens::count
