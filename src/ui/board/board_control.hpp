#pragma once

#include "ui/board/board.hpp"
#include "ui/board/camera.hpp"
#include "ui/board/motion.hpp"
#include "ui/kit/gestures.hpp"

namespace queens::ui {

/// Gives gestures and keys their meaning on a board.
class BoardControl {
 public:
  Camera camera;

  BoardInput update(Ui& ui, const Node& grid, const scene::Scene& scene, const BoardOptions& options);

  /// The square that the keyboard is on.
  [[nodiscard]] Square cursor() const { return cursor_; }
  [[nodiscard]] Attention attention() const { return {attended_, carried_}; }
  [[nodiscard]] const std::vector<Square>& stroke() const { return stroke_; }

 private:
  void call_off_drag();
  void follow_attention(Ui& ui, const Node& grid, const scene::Scene& scene);
  void follow_gesture(const Ui& ui, const Gesture& gesture, const scene::Scene& scene,
                      const BoardOptions& options, BoardInput& input);
  void follow_drag(const Ui& ui, const Gesture& gesture, const scene::Scene& scene,
                   const BoardOptions& options);
  void follow_keys(Ui& ui, const Node& grid, const scene::Scene& scene, BoardInput& input);
  /// A finger cannot tell the squares apart until the board is zoomed.
  [[nodiscard]] bool too_small_for(const Gesture& gesture) const;

  Gestures gestures_;
  int n_ = 0;
  Square cursor_;
  std::optional<Square> attended_;
  std::optional<Carried> carried_;
  std::vector<Square> stroke_;
};

}  // namespace queens::ui
