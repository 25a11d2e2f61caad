#include "ui/screens.hpp"

namespace queens::ui {

void share_options(Ui& /*ui*/, Panel& /*more*/, const app::View& /*view*/) {}

void share_sheet(Ui& /*ui*/, const app::View& /*view*/) {}

}  // namespace queens::ui
