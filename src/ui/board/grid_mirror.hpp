#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"
#include "ui/board/camera.hpp"

namespace queens::ui {

/// Keeps the real cells of a grid up to date. A move on a 64 × 64 board changes few of its 4,096 names,
/// so only those are made and sent.
class GridMirror {
 public:
  /// `window` is the rectangle that `grid` was declared with.
  void describe(Ui& ui, Node& grid, Rect window, const scene::Projection& projection,
                const scene::Scene& board, Square cursor, bool pieces_drag);

 private:
  scene::Labels labels_{};
  std::string language_;
  std::string id_;
  std::uint64_t pass_ = 0;
  std::vector<std::uint8_t> flags_;
  std::vector<CellName> cells_;
};

}  // namespace queens::ui
