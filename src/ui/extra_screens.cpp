#include "ui/extra_screens.hpp"

#include "ui/figure/figure_screen.hpp"

namespace queens::ui {

constexpr ExtraScreens extra_screens = {.explore = {explore_screen, nullptr, explore_sheet, explore_help},
                                        .count = {count_screen, count_options, count_sheet, count_help},
                                        .figure = figure_screen,
                                        .share_sheet = share_sheet};

}  // namespace queens::ui
