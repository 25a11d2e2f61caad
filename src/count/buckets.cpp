#include "count/buckets.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace queens::count {

static_assert(Buckets::stride <= WordList::slack);

void Buckets::fill(WordList& placements, int key_bits) {
  assert(placements.size() > 0);
  if (const std::size_t keys = std::size_t{1} << key_bits; keys != buckets_.size()) {
    buckets_.assign(keys, {});
    cursors_.assign(keys, {});
  }
  if (key_bits > 0) {
    while (!scatter(placements)) widen(placements);
  } else {
    std::swap(words_, placements);
    cursors_[0].next = static_cast<std::uint32_t>(words_.size());
  }
  for (std::size_t key = 0; key < buckets_.size(); ++key) {
    buckets_[key].size = cursors_[key].next - buckets_[key].start;
    std::fill_n(words_.data() + cursors_[key].next, stride - 1, blank_query);
  }
}

/// Fails if a bucket runs out of room.
bool Buckets::scatter(const WordList& placements) {
  Cursor* const cursors = cursors_.data();
  for (std::size_t key = 0; key < buckets_.size(); ++key) cursors[key].next = buckets_[key].start;
  Word* const sorted = words_.data();
  const Word* const end = placements.data() + placements.size();
  for (const Word* word = placements.data(); word != end; ++word) {
    Cursor& cursor = cursors[key_of(*word)];
    if (cursor.next == cursor.limit) return false;
    sorted[cursor.next++] = *word & all_fields;
  }
  return true;
}

/// Makes room for these placements, and a quarter more.
void Buckets::widen(const WordList& placements) {
  for (Bucket& bucket : buckets_) bucket.size = 0;
  for (std::size_t i = 0; i < placements.size(); ++i) ++buckets_[key_of(placements.data()[i])].size;
  std::uint32_t start = 0;
  for (std::size_t key = 0; key < buckets_.size(); ++key) {
    Bucket& bucket = buckets_[key];
    const std::uint32_t room =
        std::max(cursors_[key].limit - bucket.start, bucket.size + bucket.size / 4 + stride);
    bucket.start = start;
    cursors_[key].limit = start + room;
    start += room + stride - 1;  // The blanks may lie past the limit.
  }
  words_.resize(start);
}

}  // namespace queens::count
