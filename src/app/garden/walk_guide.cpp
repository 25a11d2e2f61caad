#include "app/garden/walk_guide.hpp"

#include <algorithm>

namespace queens::app {
namespace {

/// Returns who walked.
int make_walk(game::Board& board, const game::Walk& walk) {
  const game::Cell walker =
      walk.from ? board.at(*walk.from) : game::Cell{game::Piece::queen, board.next_person()};
  if (walk.from) board.set(*walk.from, {});
  if (walk.to) board.set(*walk.to, walker);
  return walker.person;
}

Placement placement_after(Placement placement, const game::Walk& walk) {
  if (walk.from) std::erase(placement.queens, *walk.from);
  if (walk.to)
    placement.queens.insert(std::lower_bound(placement.queens.begin(), placement.queens.end(), *walk.to),
                            *walk.to);
  return placement;
}

}  // namespace

const game::WalkPlan& WalkGuide::plan_for(const Placement& placement) const {
  if (placement == planned_) return plan_;
  // People who have been told where to go must not hear something else because another did as told.
  const auto made = std::find_if(plan_.walks.begin(), plan_.walks.end(), [&](const game::Walk& walk) {
    return placement_after(planned_, walk) == placement;
  });
  if (made != plan_.walks.end()) {
    plan_.walks.erase(made);
  } else {
    plan_ = game::plan_walks(placement, plan_.memory);
  }
  planned_ = placement;
  return plan_;
}

game::Board WalkGuide::after_walks(const game::Board& board, bool all) const {
  game::Board next = board;
  for (const game::Walk& walk : plan_for(board.placement()).walks) {
    make_walk(next, walk);
    if (!all) break;
  }
  return next;
}

std::string WalkGuide::show(const game::Board& board, GardenView& view) const {
  const game::WalkPlan& plan = plan_for(board.placement());
  const bool people = !view.look.chess_queens;
  game::Board rehearsal = board;
  for (const game::Walk& walk : plan.walks) {
    const int person = make_walk(rehearsal, walk);
    view.walks.push_back(
        game::walk_sentence(walk, people ? view.look.name_of(person) : "", board.size(), view.look.turn));
    if (walk.from && walk.to) view.board.arrows.push_back({*walk.from, *walk.to});
    if (!walk.from) view.board.targets.push_back(*walk.to);
    if (!walk.to) view.board.to_lift.push_back(*walk.from);
  }
  // Arrows across attack lines are a tangle. The frowns still show who clashes.
  if (!plan.walks.empty()) view.board.attacks.clear();
  const std::string summary = game::plan_summary(plan, people);
  return view.walks.empty() ? summary : cat(summary, '\n', view.walks.front());
}

}  // namespace queens::app
