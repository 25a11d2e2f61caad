#include "app/play/session.hpp"

#include <utility>

#include "queens/match.hpp"

namespace queens::app {

void PlaySession::apply(const BoardCommand& command, Context& context) {
  if (!std::holds_alternative<AskHint>(command)) hints_.put_away();
  const EditRules rules = activity_.edit_rules();
  const auto play_if = [&](const std::optional<game::Board>& next) {
    if (next) play(*next, context);
  };
  match(
      command, [&](Tap tap) { play_if(edited(board(), tap, rules, context)); },
      [&](Mark mark) { play_if(edited(board(), mark, rules, context)); },
      [&](Drag drag) { play_if(edited(board(), drag, rules, context)); },
      [&](const Sweep& sweep) { play_if(edited(board(), sweep, rules)); },
      [&](Undo) {
        if (can_undo()) activity_.store().undo(context);
      },
      [&](Redo) { activity_.store().redo(context); }, [&](AskHint) { press_hint(context); },
      [&](Clear) { play(activity_.cleared(), context); });
}

void PlaySession::play(const game::Board& next, Context& context) {
  const game::Board before = board();
  if (activity_.store().play(next, context)) activity_.reward(before, context);
}

void PlaySession::press_hint(Context& context) {
  if (const std::optional<game::Board> next = hints_.advance(board())) return play(*next, context);
  if (std::optional<Advice> advice = activity_.advise(context)) hints_.begin(std::move(*advice), board());
}

bool PlaySession::can_undo() const {
  const game::Game& game = activity_.store().game();
  return game.can_undo() && activity_.may_undo(game.moves()[game.played() - 1]);
}

void PlaySession::show_hint(Scene& scene, PlayStatus& status) const {
  const ShownHint* hint = hints_.shown(board());
  if (hint == nullptr) return;
  draw_hint(*hint, board(), scene);
  status = *hint;
}

ModeView PlaySession::view(const Scene& scene, const PlayStatus& status, const Preferences& look) const {
  return {.status = status_of(status, board(), look),
          .solved = scene.solved,
          .can_undo = can_undo(),
          .can_redo = activity_.store().game().can_redo()};
}

}  // namespace queens::app
