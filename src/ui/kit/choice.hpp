#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/kit/panel.hpp"

namespace queens::ui {

using Alternatives = std::vector<std::string>;

/// One row of controls, or two where one would leave the words too small to read.
float choice_height(const Ui& ui, float width, const Alternatives& options);

/// Alternatives side by side, `selected` being one of them or -1. Returns the one that was just chosen.
std::optional<int> choice(Ui& ui, const Id& id, Rect rect, std::string_view label,
                          const Alternatives& options, int selected);
/// The same, in as many rows of a panel as they need.
std::optional<int> choice(Ui& ui, const Id& id, Panel& panel, std::string_view label,
                          const Alternatives& options, int selected);

}  // namespace queens::ui
