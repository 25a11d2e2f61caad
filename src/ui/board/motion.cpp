#include "ui/board/motion.hpp"

#include "queens/placement.hpp"
#include "ui/board/figures.hpp"
#include "ui/kit/text.hpp"

namespace queens::ui {
namespace {

constexpr double long_ago_ms = -1e9;

void paint_name_tag(Ui& ui, Rect window, ImVec2 at, float cell, const std::string& name) {
  const TextStyle style{.size = std::clamp(cell * 0.16F, 10.0F, 20.0F),
                        .bold = true,
                        .align = Align::centre,
                        .fixed_size = true};
  const bool plain = std::all_of(name.begin(), name.end(), [](char c) { return c >= ' ' && c <= '~'; });
  const float width = plain ? std::min(cell - 2, text_width(ui, name, style) + style.size) : cell - 2;
  const float height = line_height(ui, style) - 1;
  const Rect tag = Rect::around(at + ImVec2(0, cell * 0.47F - height / 2), width, height);
  if (!window.contains(tag.min()) || !window.contains(tag.max())) return;
  Ui::draw().AddRectFilled(tag.min(), tag.max(), paint(ui.theme.card), height / 2);
  Ui::draw().AddRect(tag.min(), tag.max(), paint(ui.theme.outline), height / 2);
  label(ui, tag.inset(2, 0), name, style, "decoration");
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

void Motion::paint_pieces(Ui& ui, Rect window, const Projection& projection, const scene::Scene& board,
                          std::optional<Carried> carried) {
  const auto cell = static_cast<float>(projection.cell);
  const float party = ui.progress(solved_ms_, 1100);
  const scene::Piece* in_hand = nullptr;
  for (std::size_t i = 0; i < board.pieces.size(); ++i) {
    const scene::Piece& piece = board.pieces[i];
    if (carried && carried->from == piece.square) {
      in_hand = &piece;
      continue;
    }
    const Track& track = tracks_[i];
    const float time = ui.progress(track.since_ms, track.from ? 300 : 150);
    ImVec2 at = projection.middle(piece.square);
    if (track.from) at += (projection.middle(*track.from) - at) * (1 - time);
    if (!window.inset(-cell, -cell).contains(at)) continue;

    const Mood mood = board.solved                                  ? Mood::glad
                      : board.has(piece.square, scene::is_attacked) ? Mood::cross
                                                                    : Mood::calm;
    const float hop = party < 1 ? std::abs(std::sin(party * 6.283F)) * cell * 0.14F : 0;
    paint_figure(ui, piece, at - ImVec2(0, hop), cell * (track.from ? 1 : 0.7F + 0.3F * time), mood);
    if (cell >= 27 && !piece.name.empty()) paint_name_tag(ui, window, at, cell, piece.name);
  }
  if (in_hand != nullptr) paint_figure(ui, *in_hand, carried->at, std::max(44.0F, cell * 1.15F), Mood::calm);
  if (party < 1) paint_petals(window, party);
}

}  // namespace queens::ui
