#include <iostream>

#include "formats/board_text.hpp"
#include "queens/complete.hpp"

int main() {
  const auto board = queens::formats::read_board("n=4 a2");
  if (!board) {
    std::cerr << board.error().message << '\n';
    return 2;
  }
  const queens::Completion completion = queens::complete(board->placement, {.max_nodes = 1'000'000});
  if (completion.verdict != queens::Verdict::found) return 1;
  std::cout << queens::formats::write_list(completion.solution.rows()) << '\n';  // [1, 3, 0, 2]
}
