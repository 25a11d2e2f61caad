#include "app/garden/garden_play.hpp"

#include <utility>

namespace queens::app {

GameStore& GardenPlay::store() {
  if (in_lesson()) return path;
  return games;
}

EditRules GardenPlay::edit_rules() const {
  // Translators: "that one" is a person or a queen, of any gender.
  return {.fixed_refusal = phrase("That one is part of the lesson, and must stay."),
          .rock_refusal = phrase("That is a rock. Nobody can stand on it.")};
}

game::Board GardenPlay::cleared() const {
  // Rocks are part of the problem, so they go only when there is nothing else left to clear.
  game::Board next = board().cleared();
  if (!in_lesson() && next == board()) return game::Board(next.size());
  return next;
}

std::optional<Advice> GardenPlay::advise(Context& /*context*/) {
  hint_memory_.by_rule = session.hints_used().by_rule;
  game::Hint hint = in_lesson() ? game::lesson_hint(*path.lesson(), board(), hint_memory_, {})
                                : game::next_hint(board().placement(), hint_memory_);
  hint_memory_ = hint.memory;
  if (hint.kind == game::Hint::Kind::solved) return std::nullopt;
  return GardenAdvice{std::move(hint), path.lesson()};
}

void GardenPlay::reward(const game::Board& before, Context& context) {
  moved_at_this_size = true;
  const bool was_complete = path.complete();
  if (in_lesson()) path.note_goal();
  if (path.complete() && !was_complete) context.footnote = say("That completes the guided path!");
  const Placement placement = board().placement();
  if (placement != before.placement()) album.collect(placement, context);
}

}  // namespace queens::app
