#pragma once

#include "app/view.hpp"
#include "ui/frame/app_ui.hpp"
#include "ui/kit/buttons.hpp"

// The frame that every mode shares.
//
//   upright          wide
//   +---------+      +-----------+---------+
//   | modes   |      |           | modes   |
//   | stage   |      |   stage   | status  |
//   | status  |      |           | panel   |
//   | panel   |      |           | toolbar |
//   | toolbar |      +-----------+---------+
//   +---------+
namespace queens::ui {

struct ScreenNeeds {
  float panel_height = 0;     ///< What the panel would like; Panel::needed_height gives it.
  float least_stage = 0.45F;  ///< Upright, the share of the height that the stage keeps against the panel.
  int status_lines = 3;       ///< The lines kept for the status, so that the board stays put as it changes.
  bool toolbar = true;
};

struct ScreenAreas {
  Rect stage;
  Rect panel;
  Rect toolbar;
};

[[nodiscard]] bool is_wide(const Ui& ui);

/// Draws the mode switch and the status, and returns the areas that the mode fills.
ScreenAreas begin_screen(AppUi& ui, const app::View& view, const ScreenNeeds& needs);

/// A button of the toolbar, with its icon above its label where there is room.
bool tool(AppUi& ui, const Id& id, Rect rect, Button shown);
/// The last tool of every toolbar: More, or in an embed the link to the full page.
void more_tool(AppUi& ui, Rect rect, const app::View& view);
/// Undo, Redo, Hint, Clear and More; in a read-only embed, only the link.
void game_toolbar(AppUi& ui, Rect rect, const app::View& view, bool can_clear);

/// The address at which the full page shows the same thing.
std::string full_page_address(const app::View& view);

}  // namespace queens::ui
