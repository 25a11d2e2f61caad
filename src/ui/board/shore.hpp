#pragma once

#include <optional>

#include "scene/projection.hpp"
#include "scene/scene.hpp"
#include "ui/kit/gestures.hpp"
#include "ui/kit/ui.hpp"

namespace queens::ui {

/// The strip of sand beside a board where those still to be placed wait, each in a place of their own.
struct Shore {
  float depth = 0;      ///< The room that it takes from the stage. At 0 there is no shore.
  bool beside = false;  ///< It is on the board's right, and not below it.
  Rect strip;           ///< Set by `lay_along`.
  int places = 0;

  /// The shore that suits a stage, whose board has `margin` all round. It never makes the squares too small.
  static Shore within(Rect stage, float margin, int n);
  void lay_along(Rect board, const scene::Scene& scene);

  [[nodiscard]] bool has_place_for(int person) const { return depth > 0 && person < places; }
  [[nodiscard]] scene::Point place(int person) const;
  /// The side of the square that somebody waiting fills.
  [[nodiscard]] float figure() const;
};

/// Lets the next person be dragged from the shore to a square.
class ShoreControl {
 public:
  /// Declares the shore's element. Returns the free square on which they were dropped.
  std::optional<Square> update(Ui& ui, const Shore& shore, const scene::Projection& projection,
                               const scene::Scene& scene);
  /// Where they are while they are dragged.
  [[nodiscard]] std::optional<scene::Point> in_hand() const { return in_hand_; }

 private:
  Gestures gestures_;
  std::optional<scene::Point> in_hand_;
};

}  // namespace queens::ui
