#include "ui/explore/view_switch.hpp"

#include "ui/explore/exhibits.hpp"
#include "ui/frame/screen.hpp"

namespace queens::ui {
namespace {

constexpr float widest_switch = 560;

}  // namespace

// A phone on its side has no height to spare above the board.
ViewSwitch::ViewSwitch(AppUi& ui, const app::View& view)
    : ui_(ui),
      view_(view),
      above_(view.environment.can.navigate && (!is_wide(ui) || ui.display.height >= 520)) {
  for (const ExhibitScreen& screen : exhibit_screens) names_.push_back(say(screen.name));
  names_.push_back(say_as("mode", "Count"));
}

float ViewSwitch::height() const {
  return above_ ? choice_height(ui_, std::min(ui_.display.width, widest_switch) - 2 * gap, names_) + 6 : 0;
}

void ViewSwitch::above(Rect& stage) const {
  if (!above_) return;
  Rect row = stage.cut_top(height());
  draw(row.cut_top(row.h - 6).inset(std::max(0.0F, (row.w - widest_switch) / 2) + gap, 0));
}

void ViewSwitch::within(Panel& panel) const {
  if (view_.environment.can.navigate && !above_) draw(panel.row(choice_height(ui_, panel.width(), names_)));
}

void ViewSwitch::draw(Rect rect) const {
  constexpr int count = exhibit_screens.size();
  const auto* explore = std::get_if<app::ExploreView>(&view_.screen);
  const int shown = explore != nullptr ? static_cast<int>(explore->exhibit) : count;
  // Translators: names the row of tabs in Explore.
  const std::optional<int> chosen = choice(ui_, "views", rect, say("Views"), names_, shown);
  if (!chosen || chosen == shown) return;
  if (chosen == count) return ui_.send(app::SwitchMode{app::ModeId::count});
  if (shown == count) ui_.send(app::SwitchMode{app::ModeId::explore});
  ui_.send(app::ShowExhibit{static_cast<app::ExhibitId>(*chosen)});
}

}  // namespace queens::ui
