#include "app/explore/search.hpp"
#include "formats/board_text.hpp"
#include "queens/text.hpp"
#include "ui/explore/exhibits.hpp"
#include "ui/frame/screen.hpp"
#include "ui/kit/gestures.hpp"

namespace queens::ui {
namespace {

/// The search tree: the empty board at the top, one level a column, and the search going from left to right.
/// It is cut to the range of steps on show.
class TreePicture {
 public:
  TreePicture(const Ui& ui, Rect rect, const app::SearchView& view)
      : ui_(ui), rect_(rect), view_(view), nodes_(view.trace->nodes()) {
    const auto leaf_reached = [&](int step) { return nodes_[view.trace->at(step).placements].first_leaf; };
    first_leaf_ = leaf_reached(view.first_step);
    leaves_ = leaf_reached(view.last_step) + 1 - first_leaf_;
  }

  void paint_all() const {
    paint_below(0, 0);
    // The path to the queens that stand now.
    int node = 0;
    int depth = 0;
    for (; node != view_.now.node; ++depth) {
      int child = node + 1;
      while (nodes_[child].end <= view_.now.node) child = nodes_[child].end;
      Ui::draw().AddLine(point(node, depth), point(child, depth + 1), paint(ui_.theme.accent), 2.5F);
      node = child;
    }
    Ui::draw().AddCircleFilled(point(node, depth), 4.5F, paint(ui_.theme.accent));
  }

  [[nodiscard]] int step_under(ImVec2 at) const {
    const auto leaf = static_cast<int>((at.x - rect_.x) / rect_.w * static_cast<float>(leaves_));
    const int step = view_.trace->step_at_leaf(first_leaf_ + std::clamp(leaf, 0, leaves_ - 1));
    return std::clamp(step, view_.first_step, view_.last_step);
  }

 private:
  /// A node's leaves that are on show, as a range of 0..leaves_.
  [[nodiscard]] ImVec2 extent(int node) const {
    const int left = nodes_[node].first_leaf - first_leaf_;
    return {static_cast<float>(std::clamp(left, 0, leaves_)),
            static_cast<float>(std::clamp(left + nodes_[node].leaves, 0, leaves_))};
  }

  [[nodiscard]] ImVec2 point(int node, int depth) const {
    const ImVec2 leaves = extent(node);
    return {rect_.x + rect_.w * (leaves.x + leaves.y) / 2 / static_cast<float>(leaves_),
            rect_.y + rect_.h * static_cast<float>(depth) / static_cast<float>(view_.trace->size())};
  }

  void paint_below(int node, int depth) const {  // NOLINT(misc-no-recursion): at most n deep.
    const int n = view_.trace->size();
    for (int child = node + 1; child < nodes_[node].end; child = nodes_[child].end) {
      const float pixels = rect_.w * (extent(child).y - extent(child).x) / static_cast<float>(leaves_);
      if (pixels <= 0) continue;
      const bool visited = child <= view_.now.placements;
      const ImU32 colour = visited ? paint(ui_.theme.ink, 0.8F) : paint(ui_.theme.outline, 0.4F);
      Ui::draw().AddLine(point(node, depth), point(child, depth + 1), colour);
      if (pixels > 2 && depth + 1 < n) {
        paint_below(child, depth + 1);
        continue;
      }
      // A branch too thin to open is one stroke, as long as its longest path.
      const ImVec2 tip = point(child, nodes_[child].height);
      Ui::draw().AddLine(point(child, depth + 1), tip, colour);
      if (nodes_[child].height == n)
        Ui::draw().AddCircleFilled(tip, n < 8 ? 3.5F : 2,
                                   paint(visited ? ui_.theme.accent : ui_.theme.outline), 10);
    }
  }

  const Ui& ui_;
  Rect rect_;
  const app::SearchView& view_;
  const std::vector<game::Trace::Node>& nodes_;
  int first_leaf_ = 0;
  int leaves_ = 1;
};

void tree_row(const ExhibitPanel& rows, const app::SearchView& view) {
  AppUi& ui = rows.ui;
  const Rect card =
      rows.panel.row(std::clamp(ui.display.height * (is_wide(ui) ? 0.22F : 0.15F), 76.0F, 150.0F));
  paint_card(ui, card);
  const TreePicture tree(ui, card.inset(gap, gap + 2), view);
  tree.paint_all();
  paint_line(ui, {card.x + gap, card.y + 3, card.w / 3, 16},
             say("Step {step}", {{"step", with_commas(view.step)}}),
             {.size = 12, .colour = ui.theme.muted, .fixed_size = true});
  const Node& surface = ui.declare("tree", "surface", card,
                                   say("The search tree, at step {step} of {last}",
                                       {{"step", view.step}, {"last", view.trace->last_step()}}));
  const Gesture gesture = ui.state<Gestures>(surface.id).update(ui.event(surface));
  if (gesture.kind == Gesture::Kind::tap || gesture.kind == Gesture::Kind::drag)
    ui.send(app::GoToStep{tree.step_under(gesture.at)});
}

struct Effort {
  std::string heading;
  std::string progress;
  int done;
  int total;
};

/// The bars of both methods have one scale, so their lengths compare the whole jobs.
void effort_row(AppUi& ui, Rect row, const Effort& effort, int scale) {
  const Rect bar = row.cut_bottom(5);
  label(ui, row.cut_top(row.h / 2), effort.heading, {.size = 13, .bold = true});
  label(ui, row, effort.progress, {.size = 13});
  for (const int part : {effort.total, effort.done}) {
    const float width = bar.w * static_cast<float>(part) / static_cast<float>(scale);
    const ImU32 colour = part == effort.done ? paint(ui.theme.accent) : paint(ui.theme.outline, 0.45F);
    if (part > 0)
      Ui::draw().AddRectFilled(bar.min(), {bar.x + std::max(3.0F, width), bar.max().y}, colour, 3);
  }
}

void race_rows(const ExhibitPanel& rows, const app::SearchView& view) {
  AppUi& ui = rows.ui;
  const float height = 2 * line_height(ui, {.size = 13}) + 6;
  Rect area = rows.panel.row(2 * height + gap / 2).inset(4, 0);
  const int placements = view.trace->placements();
  const int scale = std::max(placements, view.permutations);
  const Rect picture = area.cut_right(48).cut_bottom(48);
  area.cut_right(gap);
  effort_row(ui, area.cut_top(height),
             {say("Backtracking: {found} found", {{"found", view.now.solutions}}),
              say_count("{done} of {count} placement", "{done} of {count} placements", placements,
                        {{"done", with_commas(view.now.placements)}}),
              view.now.placements, placements},
             scale);
  effort_row(ui, area.cut_bottom(height),
             {say("Trying them all: {found} found", {{"found", view.permutation_solutions}}),
              say_count("{done} of {count} permutation", "{done} of {count} permutations", view.permutations,
                        {{"done", with_commas(view.permutations_tried)}}),
              view.permutations_tried, view.permutations},
             scale);
  paint_thumbnail(ui, picture, view.permutation);
  ui.declare("permutation", "img", picture,
             say("The permutation being tried: {list}", {{"list", formats::write_list(view.permutation)}}));
}

void speed_row(const ExhibitPanel& rows, int speed) {
  const auto& speeds = app::search_speeds;
  Range range{say("Steps a second"), speed, speeds.front(), speeds.back()};
  if (speed > range.least) range.below = *(std::lower_bound(speeds.begin(), speeds.end(), speed) - 1);
  if (speed < range.most) range.above = *std::upper_bound(speeds.begin(), speeds.end(), speed);
  rows.send<app::SetSpeed>(rows.number("speed", range));
}

}  // namespace

void search_panel(const ExhibitPanel& rows) {
  AppUi& ui = rows.ui;
  const auto& view = rows.details<app::SearchView>();
  if (rows.has_controls()) {
    rows.send<app::GoToStep>(rows.scrubber("step", {say("Step"), view.step, view.first_step, view.last_step},
                                           say("Step back"), say("Step forward")));
  }
  tree_row(rows, view);
  race_rows(rows, view);
  if (!rows.full()) return;

  speed_row(rows, view.speed);
  rows.send<app::ResizeSearch>(
      rows.number("size", {say("Size"), view.trace->size(), 1, game::max_trace_size}));
  if (button(ui, "skip", rows.panel.row(),
             {.label = say("Skip to the next solution"), .enabled = view.step < view.last_step}))
    ui.send(app::GoToStep{view.next_solution_step});
  rows.note(
      say("Each fork in the tree is a queen placed, and each dot a solution. For every placement, the "
          "small board tries the next of all permutations instead."));
  rows.panel.heading(say("Show and share steps {first} to {last}",
                         {{"first", with_commas(view.first_step)}, {"last", with_commas(view.last_step)}}));
  const Rect row = rows.panel.row();
  if (button(ui, "from", row.column(0, 3), {.label = say("From here")})) ui.send(app::ShowFromHere{});
  if (button(ui, "to", row.column(1, 3), {.label = say("To here")})) ui.send(app::ShowToHere{});
  const bool cut = view.first_step > 0 || view.last_step < view.trace->last_step();
  if (button(ui, "all-steps", row.column(2, 3), {.label = say("All steps"), .enabled = cut}))
    ui.send(app::Clear{});
}

void search_tool(AppUi& ui, Rect rect, const app::ExploreView& view) {
  play_tool(ui, rect, view, say("Play"));
}

}  // namespace queens::ui
