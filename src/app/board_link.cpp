#include "app/board_link.hpp"

#include "formats/board_text.hpp"

namespace queens::app {

Result<Placement> placement_in(const formats::Link& link) {
  const Result<int> n = link.number("n", 1, max_board_size, -1);
  const Result<int> base = link.number("base", 0, 1, -1);
  if (!n) return n.error();
  if (!base) return base.error();
  formats::ReadOptions options;
  if (*n >= 0) options.n = *n;
  if (*base >= 0) options.base = *base;
  Result<formats::BoardText> board = formats::read_board(link.get("board").value_or(""), options);
  if (!board) return board.error();
  return std::move(board->placement);
}

formats::Link link_to(const Placement& placement) {
  std::string text = formats::write_board(placement);
  // A list reads the same without its spaces and brackets, and makes a link that a person can read.
  if (placement.n > 1) std::erase_if(text, [](char c) { return c == ' ' || c == '[' || c == ']'; });
  return formats::Link().set("board", text);
}

}  // namespace queens::app
