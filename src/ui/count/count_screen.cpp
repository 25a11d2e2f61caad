#include "ui/kit/screen.hpp"
#include "ui/screens.hpp"

namespace queens::ui {

void count_screen(Ui& ui, const app::View& view) {
  more_tool(ui, begin_screen(ui, view, {}).toolbar, view);
}

void count_options(Ui& /*ui*/, Panel& /*more*/, const app::View& /*view*/) {}

void count_sheet(Ui& /*ui*/, const app::View& /*view*/) {}

}  // namespace queens::ui
