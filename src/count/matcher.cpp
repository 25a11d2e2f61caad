#include "count/matcher.hpp"

#include <algorithm>

namespace queens::count {

std::uint64_t Matcher::count_every_pair(const Widths& widths, const Side& left, const Side& right) {
  if (!list_halves(widths, left, right)) return 0;
  const std::uint32_t keys = 1U << widths.key;
  // The top half is indexed because on an odd board it is the shorter list, and queries must not have flags.
  return match(widths, top_, keys, bottom_, {{{0, keys}, 1}});
}

std::uint64_t Matcher::count(int n, const Widths& widths, const Side& left, const Side& right) {
  if (n % 2 == 1) return count_every_pair(widths, left, right);
  if (!list_halves(widths, left, right)) return 0;
  const std::uint32_t keys = 1U << widths.key;

  // If both main diagonals have a queen, the two are either in the same half or on the same side, and a
  // quarter turn exchanges those cases. So the first counts double and the second is skipped. That leaves
  // only pairs in which one half has neither diagonal.
  //
  //     key:   00......   01......   10......   11......
  //            neither    one of them           both
  const std::uint32_t quarter = keys / 4;
  const WeightedKeys both{{3 * quarter, keys}, 2};
  return match(widths, top_, quarter, bottom_, {{{0, 3 * quarter}, 1}, both}) +
         match(widths, bottom_, quarter, top_, {{{quarter, 3 * quarter}, 1}, both});
}

/// Returns whether both halves have a placement.
bool Matcher::list_halves(const Widths& widths, const Side& left, const Side& right) {
  for (const Quadrant* quadrant : {&left.top, &left.bottom, &right.top, &right.bottom}) {
    if (quadrant->words.size() == 0) return false;
  }
  return list_half(left.top, right.top, widths, top_) &&
         list_half(left.bottom, right.bottom, widths, bottom_);
}

/// Returns whether the half has any placement.
bool Matcher::list_half(const Quadrant& left, const Quadrant& right, const Widths& widths, Buckets& out) {
  kernel_.join(left, right, placements_);
  if (placements_.size() == 0) return false;
  out.fill(placements_, widths.key);
  return true;
}

/// Cuts the members with keys below `member_keys`, a power of two, into blocks, and probes each block.
std::uint64_t Matcher::match(const Widths& widths, const Buckets& members, std::uint32_t member_keys,
                             const Buckets& queries, std::initializer_list<WeightedKeys> query_keys) {
  std::uint64_t pairs = 0;
  Word* const block = block_->members.data();
  std::size_t filled = 0;
  const auto probe_block = [&] {
    std::fill(block + filled, block + kernel_.block_size, 0);
    kernel_.index(*block_, widths);
    for (const WeightedKeys& range : query_keys) {
      pairs += range.weight * kernel_.probe(*block_, queries, range.keys);
    }
    filled = 0;
  };

  for (std::uint32_t step = 0; step < member_keys; ++step) {
    // In Gray-code order neighbouring keys differ in one bit. A block's members then share more diagonals,
    // and more buckets of queries clash with all of them at once.
    const std::uint32_t key = step ^ (step >> 1);
    const Word extra = word_of_key(key) | Word{1} << member_position;
    const Word* next = members.words() + members.by_key()[key].start;
    for (std::size_t rest = members.by_key()[key].size; rest > 0;) {
      const std::size_t taken = std::min(rest, kernel_.block_size - filled);
      std::transform(next, next + taken, block + filled, [extra](Word word) { return word | extra; });
      next += taken;
      rest -= taken;
      filled += taken;
      if (filled == kernel_.block_size) probe_block();
    }
  }
  if (filled > 0) probe_block();
  return pairs;
}

}  // namespace queens::count
