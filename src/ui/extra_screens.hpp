#pragma once

#include "ui/screens.hpp"

namespace queens::ui {

/// What shows app::Extras. It is downloaded with them, so the page must reach it through this table alone.
struct ExtraScreens {
  ModeScreens explore;
  ModeScreens count;
  void (*figure)(AppUi&, const app::View&);
  void (*share_sheet)(AppUi&, const app::View&);
};

extern const ExtraScreens extra_screens;

}  // namespace queens::ui
