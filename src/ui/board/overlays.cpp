#include "ui/board/overlays.hpp"

#include "queens/text.hpp"
#include "ui/kit/icon.hpp"
#include "ui/kit/text.hpp"

namespace queens::ui {
namespace {

float overlay_width(const Projection& projection) {
  return std::clamp(static_cast<float>(projection.cell) * 0.06F, 1.5F, 6.0F);
}

void paint_plain_line(ImVec2 from, ImVec2 to, ImU32 colour, float width) {
  const ImVec2 ends[] = {from, to};
  Ui::draw().AddPolyline(ends, 2, colour, 0, width);
}

float ring_radius(const Projection& projection) {
  return std::max(9.0F, static_cast<float>(projection.cell) * 0.44F);
}

void paint_ring(const Ui& ui, const Projection& projection, Square square, Colour colour) {
  const ImVec2 at = projection.middle(square);
  const float radius = ring_radius(projection);
  const float width = std::max(2.5F, overlay_width(projection));
  Ui::draw().AddCircle(at, radius, paint(ui.theme.casing), 0, width + 3);
  Ui::draw().AddCircle(at, radius, paint(colour), 0, width);
}

void paint_pattern(const Ui& ui, const Projection& projection, const std::vector<Square>& run) {
  const float width = overlay_width(projection);
  for (std::size_t i = 1; i < run.size(); ++i) {
    const ImVec2 from = projection.middle(run[i - 1]);
    const ImVec2 span = projection.middle(run[i]) - from;
    const int dashes = std::clamp(static_cast<int>(length(span) / (4 * width + 4)), 1, 24);
    const ImVec2 step = span / static_cast<float>(dashes);
    for (int dash = 0; dash < dashes; ++dash) {
      const ImVec2 start = from + step * (static_cast<float>(dash) + 0.2F);
      paint_plain_line(start, start + step * 0.6F, paint(ui.theme.accent), width * 0.75F);
    }
  }
  for (const Square square : run) {
    Ui::draw().AddCircleFilled(projection.middle(square), width * 1.6F + 1.5F, paint(ui.theme.casing));
    Ui::draw().AddCircleFilled(projection.middle(square), width * 1.6F, paint(ui.theme.accent));
  }
}

void paint_arrow(const Ui& ui, const Projection& projection, scene::Segment arrow) {
  const auto cell = static_cast<float>(projection.cell);
  const ImVec2 from = projection.middle(arrow.from);
  const ImVec2 to = projection.middle(arrow.to);
  const ImVec2 along = (to - from) / std::max(1.0F, length(to - from));
  const float head = std::max(6.0F, cell * 0.22F);
  const ImVec2 neck = to - along * head;
  const ImVec2 across = ImVec2(-along.y, along.x) * head * 0.7F;
  Ui::draw().AddTriangle(to, neck + across, neck - across, paint(ui.theme.casing), 3);
  paint_cased_line(ui, from + along * cell * 0.36F, neck, ui.theme.accent, overlay_width(projection));
  Ui::draw().AddTriangleFilled(to, neck + across, neck - across, paint(ui.theme.accent));
}

void paint_notes(Ui& ui, const Projection& projection, const scene::Scene& board) {
  const auto cell = static_cast<float>(projection.cell);
  // Among a pattern's lines and dots, a note needs a disc of its own to be read.
  const bool on_disc = !board.pattern.empty();
  const float radius = std::clamp(cell * 0.34F, 8.0F, 22.0F);
  const TextStyle style{.size = on_disc ? radius * 1.5F : std::min(20.0F, cell * 0.36F),
                        .bold = true,
                        .align = Align::centre,
                        .fixed_size = true};
  for (int i = 0; (on_disc || cell >= 18) && i < static_cast<int>(board.notes.size()); ++i) {
    const Square square{i % board.n, i / board.n};
    if (board.notes[i].empty() || board.has(square, scene::has_queen)) continue;
    const ImVec2 middle = projection.middle(square);
    if (on_disc) {
      Ui::draw().AddCircleFilled(middle, radius + 1.5F, paint(ui.theme.accent));
      Ui::draw().AddCircleFilled(middle, radius, paint(ui.theme.card));
    }
    paint_line(ui, Rect::around(middle, cell * 0.86F, cell), board.notes[i], style);
  }
}

}  // namespace

void paint_cased_line(const Ui& ui, ImVec2 from, ImVec2 to, Colour colour, float width) {
  paint_plain_line(from, to, paint(ui.theme.casing), width + std::min(width, 3.0F));
  paint_plain_line(from, to, paint(colour), width);
}

void paint_under_pieces(Ui& ui, const Projection& projection, const scene::Scene& board) {
  for (const scene::Thread& thread : board.threads) {
    paint_cased_line(ui, projection.point(thread.x0, thread.y0), projection.point(thread.x1, thread.y1),
                     ui.theme.accent, overlay_width(projection) * 0.7F);
  }
  for (const std::vector<Square>& run : board.pattern) paint_pattern(ui, projection, run);
  for (const scene::Segment attack : board.attacks) {
    paint_cased_line(ui, projection.middle(attack.from), projection.middle(attack.to), ui.theme.danger,
                     overlay_width(projection));
  }
  for (const scene::Segment arrow : board.arrows) paint_arrow(ui, projection, arrow);
  for (const Square square : board.targets) paint_ring(ui, projection, square, ui.theme.accent);
  for (const Square square : board.to_lift) paint_ring(ui, projection, square, ui.theme.danger);
  paint_notes(ui, projection, board);
}

void paint_over_pieces(const Ui& ui, const Projection& projection, const scene::Scene& board) {
  const auto cell = static_cast<float>(projection.cell);
  const float radius = ring_radius(projection);

  for (const Square square : board.to_lift) {
    const ImVec2 badge = projection.middle(square) + ImVec2(0.8F, -0.8F) * radius;
    const float size = std::max(6.0F, cell * 0.15F);
    Ui::draw().AddCircleFilled(badge, size, paint(ui.theme.danger));
    paint_icon("M 5 12 L 12 5 L 19 12 M 12 6 L 12 20", badge, size * 1.6F, paint(ui.theme.casing));
  }
}

void paint_coordinates(Ui& ui, Rect window, const Projection& projection) {
  const Rect board = projection.visible(window);
  const auto cell = static_cast<float>(projection.cell);
  const TextStyle style{
      .size = cell >= 60 ? 14.0F : 12.0F, .bold = true, .align = Align::centre, .fixed_size = true};
  const int stride = cell >= 17 ? 1 : cell >= 9 ? 2 : cell >= 4 ? 5 : 10;
  // Zoomed in, the board's edge is out of sight, and the numbers get a strip of sand of their own.
  const Rect left{std::max(window.x, board.x - 21), board.y, 18, board.h};
  const Rect bottom{board.x, std::min(window.max().y - 18, board.max().y + 3), board.w, 18};
  if (left.max().x > board.x + 3)
    Ui::draw().AddRectFilled(left.min(), left.max(), paint(ui.theme.sand, 0.9F));
  if (bottom.y < board.max().y - 3)
    Ui::draw().AddRectFilled(bottom.min(), bottom.max(), paint(ui.theme.sand, 0.9F));

  const bool covered = bottom.y < board.max().y - 3;
  const bool on_side = std::abs(projection.sin) > 0.5;
  // Square (i, i) is in column i and in row i, so it marks number i on both sides, however the board is
  // turned.
  for (int i = 0; i < projection.n; i += stride) {
    const ImVec2 at = projection.middle({i, i});
    const ImVec2 beside(left.centre().x, at.y);
    const ImVec2 below(at.x, bottom.centre().y);
    if (window.contains(beside) && beside.y < bottom.y - (covered ? 6.0F : 0.0F)) {
      paint_line(ui, Rect::around(beside, 20, 18), cat(on_side ? "c" : "", i), style);
    }
    if (window.contains(below) && below.x > left.max().x) {
      paint_line(ui, Rect::around(below, 20, 18), cat(on_side ? "r" : "", i), style);
    }
  }
}

}  // namespace queens::ui
