#include "ui/explore/view_switch.hpp"

#include <tuple>

#include "ui/explore/exhibits.hpp"
#include "ui/frame/screen.hpp"

namespace queens::ui {

// A phone on its side has no height to spare above the board.
ViewSwitch::ViewSwitch(AppUi& ui, const app::View& view)
    : ui_(ui),
      view_(view),
      above_(view.environment.can.navigate && (!is_wide(ui) || ui.display.height >= 520)) {}

void ViewSwitch::above(Rect& stage) const {
  if (!above_) return;
  Rect row = stage.cut_top(height());
  draw(row.cut_top(ui_.control_height()).inset(std::max(0.0F, (row.w - 560) / 2) + gap, 0));
}

void ViewSwitch::within(Panel& panel) const {
  if (view_.environment.can.navigate && !above_) draw(panel.row());
}

void ViewSwitch::draw(Rect rect) const {
  constexpr int count = exhibit_screens.size();
  const auto* explore = std::get_if<app::ExploreView>(&view_.screen);
  const int shown = explore != nullptr ? static_cast<int>(explore->exhibit) : count;
  const auto choose_among = [&](const auto&... screens) {
    // Translators: names the row of tabs in Explore.
    return choice(ui_, "views", rect, say("Views"), {say(screens.name)..., say_as("mode", "Count")}, shown);
  };
  const std::optional<int> chosen = std::apply(choose_among, exhibit_screens);
  if (!chosen || chosen == shown) return;
  if (chosen == count) return ui_.send(app::SwitchMode{app::ModeId::count});
  if (shown == count) ui_.send(app::SwitchMode{app::ModeId::explore});
  ui_.send(app::ShowExhibit{static_cast<app::ExhibitId>(*chosen)});
}

}  // namespace queens::ui
