#pragma once

#include "queens/square.hpp"
#include "ui/kit/ui.hpp"

namespace queens::ui {

/// Where a board lies on the page. Doubles keep a square exact on a board of a million.
struct Projection {
  int n = 1;
  double centre_x = 0;
  double centre_y = 0;
  double cell = 1;  ///< The side of a square.
  double cos = 1;   ///< Of the clockwise turn.
  double sin = 0;

  /// The point at board coordinates (x, y), where (0, 0) is the corner of column 0, row 0.
  [[nodiscard]] ImVec2 point(double x, double y) const;
  [[nodiscard]] ImVec2 middle(Square square) const { return point(square.x + 0.5, square.y + 0.5); }
  /// The square under a point; it may be off the board.
  [[nodiscard]] Square square_at(ImVec2 point) const;
  /// The part of `window` that the board covers.
  [[nodiscard]] Rect visible(Rect window) const;
};

/// Zoom and pan over a board that, zoomed right out, fits an area.
class Camera {
 public:
  /// Call first in each pass. A new size resets the zoom.
  void frame(Rect area, int n, bool may_zoom = true);
  [[nodiscard]] Projection projection(double quarter_turns = 0) const;

  [[nodiscard]] double cell() const { return fitted_cell_ * zoom_; }
  /// Whether the squares are too small for a finger until the board is zoomed.
  [[nodiscard]] bool can_zoom() const { return may_zoom_ && fitted_cell_ < comfortable_cell; }
  [[nodiscard]] bool zoomed() const { return zoom_ > 1; }
  [[nodiscard]] bool can_zoom_in() const { return zoom_ < most_zoom(); }

  /// Keeps the point `pivot` in place.
  void zoom_by(double factor, ImVec2 pivot);
  void pan_by(ImVec2 delta);
  /// Pans just enough to bring a square, whose middle is now at `point`, into view.
  void reveal(ImVec2 point);

  /// Buttons for all of this, in one row, for keyboards and for embeds, which leave swipes to their host.
  void controls(Ui& ui, Rect row);

  static constexpr double comfortable_cell = 30;

 private:
  [[nodiscard]] double most_zoom() const;
  void keep_in_view();

  Rect area_;
  int n_ = 0;
  bool may_zoom_ = true;
  double fitted_cell_ = 1;
  double zoom_ = 1;
  double pan_x_ = 0;  ///< The board's centre from the area's, in squares.
  double pan_y_ = 0;
};

}  // namespace queens::ui
