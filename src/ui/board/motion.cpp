#include "ui/board/motion.hpp"

#include "queens/placement.hpp"
#include "queens/random.hpp"
#include "scene/contents.hpp"
#include "scene/pieces.hpp"
#include "ui/board/canvas_painter.hpp"

namespace queens::ui {
namespace {

constexpr double long_ago_ms = -1e9;

/// Petals that burst from the middle of `area` and fade, as `time` runs from 0 to 1.
void paint_petals(Rect area, float time) {
  Random random(1);
  const auto chance = [&] { return static_cast<float>(random.below(1000)) / 1000; };
  const float reach = std::min(area.w, area.h);
  for (std::size_t petal = 0; petal < 48; ++petal) {
    const float angle = 2 * scene::half_turn * chance();
    const float distance = reach * (0.15F + 0.5F * chance()) * time;
    const ImVec2 at = area.centre() + ImVec2(std::cos(angle), std::sin(angle)) * distance +
                      ImVec2(0, reach * 0.1F * time * time);
    const float opacity = std::min(1.0F, 6 * (1 - time));
    Ui::draw().AddEllipseFilled(at, ImVec2(0.018F, 0.009F) * reach,
                                paint(scene::shirt_colour(petal), opacity), angle + 6 * time, 12);
  }
}

}  // namespace

double Motion::advance(Ui& ui, const scene::Scene& board) {
  // A board that has only just come into view has no earlier state to move from.
  const bool fresh = std::exchange(n_, board.n) != board.n;
  const double start_ms = fresh ? long_ago_ms : ui.now_ms;
  follow_pieces(ui, board, fresh);
  if (fresh || board.solved != solved_) solved_ms_ = board.solved ? start_ms : long_ago_ms;
  solved_ = board.solved;
  if (fresh || board.turn != turn_) {
    const int quarters = (board.turn - turn_ + 5) % 4 - 1;  // The short way round.
    turn_from_ = board.turn - quarters;
    turn_ = board.turn;
    turned_ms_ = start_ms;
  }
  return turn_from_ + (turn_ - turn_from_) * ui.progress(turned_ms_, 450);
}

void Motion::follow_pieces(const Ui& ui, const scene::Scene& board, bool fresh) {
  const auto unmoved = [](const Track& track, const scene::Piece& piece) {
    return track.person == piece.person && track.square == piece.square;
  };
  if (!fresh && std::equal(tracks_.begin(), tracks_.end(), board.pieces.begin(), board.pieces.end(), unmoved))
    return;

  const bool still = fresh || std::exchange(skip_walk_, false) || board.pieces.size() > 2 * max_board_size;
  std::vector<Track> next;
  for (const scene::Piece& piece : board.pieces) {
    Track track{piece.person, piece.square, std::nullopt, still ? long_ago_ms : ui.now_ms};
    for (std::size_t i = 0; !still && i < tracks_.size(); ++i) {
      if (tracks_[i].person == piece.person) track.from = tracks_[i].square;
      if (tracks_[i].square != piece.square) continue;
      track = {piece.person, piece.square, tracks_[i].from, tracks_[i].since_ms};
      break;
    }
    next.push_back(track);
  }
  tracks_ = std::move(next);
}

void Motion::paint_contents(Ui& ui, scene::Painter& painter, Rect window, const scene::Projection& projection,
                            const scene::Scene& board, std::optional<Carried> carried) {
  const auto cell = static_cast<float>(projection.cell);
  const float party = ui.progress(solved_ms_, 1100);
  const float hop = party < 1 ? std::abs(std::sin(party * 2 * scene::half_turn)) * cell * 0.14F : 0;
  std::vector<scene::Pose> poses;
  poses.reserve(tracks_.size());
  for (const Track& track : tracks_) {
    scene::Pose& pose = poses.emplace_back(scene::Pose{.hop = hop});
    if (carried && carried->from == track.square) {
      pose.scale = 0;
    } else if (track.from) {
      pose.offset = (projection.middle(*track.from) - projection.middle(track.square)) *
                    (1 - ui.progress(track.since_ms, 300));
    } else {
      pose.scale = 0.7F + 0.3F * ui.progress(track.since_ms, 150);
    }
  }
  scene::paint_contents(painter, board, projection, box_of(window), poses);
  if (const scene::Piece* in_hand = carried ? board.piece_at(carried->from) : nullptr) {
    scene::paint_piece(painter, *in_hand, board.look.pieces, carried->at, std::max(44.0F, cell * 1.15F));
  }
  if (party < 1) paint_petals(window, party);
}

}  // namespace queens::ui
