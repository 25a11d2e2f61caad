#pragma once

#include <cassert>
#include <cstddef>
#include <vector>

#include "count/word.hpp"

namespace queens::count {

/// A list of words for loops that work a whole vector at a time. It always has `slack` spare words beyond
/// the room that was asked for, and it keeps its storage when it shrinks.
class WordList {
 public:
  static constexpr std::size_t slack = 8;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Word* data() const { return storage_.data(); }
  [[nodiscard]] Word* data() { return storage_.data(); }

  /// Keeps the words that were written, but may move them.
  void make_room(std::size_t words) {
    if (words + slack > storage_.size()) grow(words);
  }
  void resize(std::size_t words) {
    make_room(words);
    size_ = words;
  }

 private:
  void grow(std::size_t words);

  std::vector<Word> storage_;
  std::size_t size_ = 0;
};

}  // namespace queens::count
