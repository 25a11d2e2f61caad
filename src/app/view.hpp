#pragma once

#include <any>
#include <string>

#include "app/command.hpp"
#include "app/environment.hpp"
#include "app/preferences.hpp"

namespace queens::app {

/// What one mode shows.
struct ModeView {
  std::string status;  ///< Holds "Solved" when `solved`; App keeps the word out of it otherwise.
  bool solved = false;
  bool can_undo = false;
  bool can_redo = false;
  std::any screen;  ///< The mode's own view, such as a GardenView.
};

/// Everything that the page shows.
struct View : ModeView {
  ModeId mode = ModeId::garden;
  std::string sheet;
  bool has_notice = false;  ///< Whether the status is a passing notice, not the mode's own sentence.
  std::string link;         ///< The fragment that opens what is on the screen.
  Environment environment;
  Preferences preferences;
  std::any sharing;  ///< A ShareView.
  bool can_undo_import = false;
  bool has_set_aside = false;
};

}  // namespace queens::app
