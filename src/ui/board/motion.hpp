#pragma once

#include <optional>
#include <vector>

#include "scene/painter.hpp"
#include "scene/scene.hpp"
#include "ui/board/camera.hpp"

namespace queens::ui {

/// A piece that is being dragged, and where it is now.
struct Carried {
  Square from;
  scene::Point at;
};

/// Animates the difference between the last scene and this one.
class Motion {
 public:
  /// Call first in each pass. Returns the board's turn at this moment, in quarters.
  double advance(Ui& ui, const scene::Scene& board);
  /// scene::paint_contents at this moment, with the piece in hand and the petals of a win on top.
  void paint_contents(Ui& ui, scene::Painter& painter, Rect window, const scene::Projection& projection,
                      const scene::Scene& board, std::optional<Carried> carried);
  /// The next change is a drop: the piece is already where it is going.
  void skip_next_walk() { skip_walk_ = true; }

 private:
  struct Track {
    int person;
    Square square;
    std::optional<Square> from;  ///< Unset for a piece that has just appeared.
    double since_ms;
  };

  void follow_pieces(const Ui& ui, const scene::Scene& board, bool fresh);

  int n_ = 0;
  std::vector<Track> tracks_;
  bool skip_walk_ = false;
  bool solved_ = false;
  double solved_ms_ = 0;
  int turn_ = 0;
  double turn_from_ = 0;
  double turned_ms_ = 0;
};

}  // namespace queens::ui
