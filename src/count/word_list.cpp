#include "count/word_list.hpp"

namespace queens::count {

void WordList::grow(std::size_t words) {
  const std::size_t room = words + words / 4 + slack;
  storage_.reserve(room);
  storage_.resize(room);
}

}  // namespace queens::count
