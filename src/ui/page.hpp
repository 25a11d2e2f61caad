#pragma once

#include "app/view.hpp"
#include "ui/kit/ui.hpp"

namespace queens::ui {

/// One pass over the whole page.
void draw_page(Ui& ui, const app::View& view);

}  // namespace queens::ui
