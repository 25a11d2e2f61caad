#include "ui/hint/hint_buttons.hpp"

#include "ui/kit/buttons.hpp"

namespace queens::ui {

void hint_buttons(AppUi& ui, Rect row, const app::HintOffers& offers) {
  using Step = app::AskHint::Step;
  const auto offer = [&ui](const Id& id, Rect rect, const Button& shown, Step step) {
    if (button(ui, id, rect, shown)) ui.send(app::AskHint{step});
  };
  if (offers.what_ifs > 0) {
    Rect steps = row.cut_left(offers.use_rule ? row.w * 0.6F : row.w);
    row.cut_left(gap);
    offer("previous-step", steps.cut_left(steps.h),
          {.label = say("Step back"),
           .icon = icon::left,
           .face = Face::icon_only,
           .enabled = offers.what_if > 0},
          Step::previous_what_if);
    steps.cut_left(gap);
    const Phrase onward = offers.what_if == 0                ? phrase("Show why")
                          : offers.what_if < offers.what_ifs ? phrase("Next step")
                                                             // Translators: a button that leads from a hint's
                                                             // reasoning to its move.
                                                             : phrase("So what now?");
    offer("next-step", steps, {.label = say(onward)}, Step::next_what_if);
  }
  // One id, so that the keyboard's focus stays when the first button gives way to the second.
  if (offers.use_rule) offer("rule", row, {.label = say("Use a rule")}, Step::use_rule);
  if (offers.whole_rule)
    offer("rule", row, {.label = say("Show the whole rule"), .pressed = offers.whole_rule}, Step::whole_rule);
}

}  // namespace queens::ui
