#pragma once

#include <cstdint>
#include <vector>

#include "count/word_list.hpp"

namespace queens::count {

/// The keys from `begin` up to, but without, `end`.
struct KeyRange {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// The placements of a half in buckets by key, with only their fields left in the words. Blank queries pad
/// each bucket to a multiple of `stride`, so that the probing loop needs no tail.
///
///      key 0                 key 1           key 2
///     [a b c d e _ _ _ . . .|f g h i . . . .|j k _ _ . .]         _ blank     . spare room
///
/// Each bucket keeps the largest room that it has needed, so sorting seldom has to count the keys first.
class Buckets {
 public:
  static constexpr std::uint32_t stride = 4;

  struct Bucket {
    std::uint32_t start = 0;
    std::uint32_t size = 0;
  };

  /// `placements` must not be empty, and is left with unspecified contents. Without key bits there is nothing
  /// to sort, and the words are taken as they are, flags included.
  void fill(WordList& placements, int key_bits);

  [[nodiscard]] const Word* words() const { return words_.data(); }
  [[nodiscard]] const Bucket* by_key() const { return buckets_.data(); }

 private:
  /// The free part of a bucket's room.
  struct Cursor {
    std::uint32_t next = 0;
    std::uint32_t limit = 0;
  };

  bool scatter(const WordList& placements);
  void widen(const WordList& placements);

  WordList words_;
  std::vector<Bucket> buckets_;
  std::vector<Cursor> cursors_;
};

}  // namespace queens::count
