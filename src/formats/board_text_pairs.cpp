#include <algorithm>

#include "formats/board_text_forms.hpp"
#include "queens/words.hpp"

namespace queens::formats::board_text {

Result<BoardText> read_pairs(Passage passage, const ReadOptions& options) {
  std::vector<Square> queens;
  bool has_zero = false;
  int highest = 0;
  for (std::string_view rest = passage.text; !rest.empty();) {
    Square queen;
    for (int* number : {&queen.x, &queen.y}) {
      *number = take_number(rest).value_or(0);
      rest.remove_prefix(1);
      has_zero = has_zero || *number == 0;
      highest = std::max(highest, *number);
    }
    queens.push_back(queen);
  }
  const int n = options.n.value_or(static_cast<int>(queens.size()));
  if (n > options.max_size) return too_large(options.max_size);
  const int base = options.base.value_or(highest == n && !has_zero ? 1 : 0);
  if (highest >= n + base || (has_zero && base == 1)) {
    // Two numbers alone, with no size, are more likely a list with a mistake in it.
    if (queens.size() == 1 && !options.n) return read_list(passage, options);
    return Error{sentences({say("Line {line}: a pair is out of range on a board of {n} × {n}.",
                                {{"line", passage.line}, {"n", n}}),
                            options.n ? "" : say("For another size, put n=10 or the like in front.")})};
  }
  for (Square& queen : queens) queen = {queen.x - base, queen.y - base};
  std::sort(queens.begin(), queens.end());
  if (std::adjacent_find(queens.begin(), queens.end()) != queens.end())
    return Error{say("Line {line}: a pair is given twice.", {{"line", passage.line}})};
  return BoardText{{.n = n, .queens = std::move(queens)},
                   say("Read as pairs of column and row, counted from {first}, on a board of {n} × {n}.",
                       {{"first", base}, {"n", n}})};
}

}  // namespace queens::formats::board_text
