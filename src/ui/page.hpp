#pragma once

#include "app/view.hpp"
#include "ui/frame/app_ui.hpp"
#include "ui/kit/ui.hpp"

namespace queens::ui {

/// One pass over the whole page.
void draw_page(AppUi& ui, const app::View& view);

}  // namespace queens::ui
