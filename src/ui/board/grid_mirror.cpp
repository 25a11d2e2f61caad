#include "ui/board/grid_mirror.hpp"

#include "queens/language.hpp"
#include "queens/text.hpp"
#include "scene/description.hpp"

namespace queens::ui {

void GridMirror::describe(Ui& ui, Node& grid, Rect window, const scene::Projection& projection,
                          const scene::Scene& board, Square cursor, bool pieces_drag) {
  grid.grid = {.n = board.n,
               .x = static_cast<float>(projection.centre_x - window.x),
               .y = static_cast<float>(projection.centre_y - window.y),
               .side = static_cast<float>(projection.cell * board.n),
               .turn = board.turn,
               .cursor = static_cast<int>(board.index(cursor))};

  // The element is made anew if it was missing from the last pass, or if its size has changed. New labels
  // or another language rename every square too.
  const bool fresh = grid.id != id_ || pass_ + 1 != ui.pass_number() || cells_.size() != board.flags.size() ||
                     labels_ != board.look.labels || language_ != language_in_force().tag();
  language_ = language_in_force().tag();
  labels_ = board.look.labels;
  id_ = grid.id;
  pass_ = ui.pass_number();
  if (fresh) cells_.assign(board.flags.size(), {});
  flags_.resize(board.flags.size());

  std::vector<CellName> changes;
  for (int i = 0; i < board.n * board.n; ++i) {
    // A name, a note or a bed can change while the flags stay the same, so such a square gets flags that no
    // real one has, and is always described afresh.
    const Square square{i % board.n, i / board.n};
    const bool queen = board.has(square, scene::has_queen);
    const std::uint8_t flags =
        queen || !board.notes.empty() || board.rules.has_regions() ? 255 : board.flags[i];
    if (std::exchange(flags_[i], flags) == flags && flags != 255 && !fresh) continue;
    const scene::Piece* piece = queen && pieces_drag ? board.piece_at(square) : nullptr;
    CellName cell{i, piece != nullptr && !piece->fixed, scene::square_label(board, square)};
    if (cell == cells_[i]) continue;
    changes.push_back(cell);
    cells_[i] = std::move(cell);
  }
  if (!changes.empty()) ui.change_cells({grid.id, std::move(changes)});
}

}  // namespace queens::ui
