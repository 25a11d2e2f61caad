#include "ui/kit/icon.hpp"

#include <numbers>

#include "queens/text.hpp"

namespace queens::ui {

void paint_icon(Icon drawing, ImVec2 centre, float size, ImU32 colour) {
  // These mean back and on, and so follow the direction of reading.
  const bool turns =
      is_mirrored() && (drawing == icon::left || drawing == icon::right || drawing == icon::onward ||
                        drawing == icon::undo || drawing == icon::redo);
  std::optional<Unmirrored> upright;
  if (!turns) {
    centre = placed(centre);
    upright.emplace();
  }
  ImDrawList& draw = Ui::draw();
  const float unit = size / 24;
  const std::vector<std::string_view> words = split(drawing, ' ');
  std::size_t next = 0;
  const auto number = [&] { return static_cast<float>(parse_number<int>(words[next++]).value_or(0)); };
  const auto point = [&] {
    const float x = number();
    return centre + ImVec2(x - 12, number() - 12) * unit;
  };
  std::vector<ImVec2> path;
  const auto count = [&] { return static_cast<int>(path.size()); };
  const auto stroke = [&] {
    if (path.empty()) return;
    draw.AddPolyline(path.data(), count(), colour, ImDrawFlags_None, 2 * unit);
    for (const ImVec2 end : {path.front(), path.back()}) draw.AddCircleFilled(end, unit, colour);
  };

  while (next < words.size()) {
    const std::string_view command = words[next++];
    if (command == "M") stroke();
    if (command == "Z") draw.AddPolyline(path.data(), count(), colour, ImDrawFlags_Closed, 2 * unit);
    if (command == "F") draw.AddConvexPolyFilled(path.data(), count(), colour);
    if (command == "M" || command == "Z" || command == "F") path.clear();
    if (command == "M" || command == "L") path.push_back(point());
    if (command != "A") continue;
    constexpr float degree = std::numbers::pi_v<float> / 180;
    constexpr int segments = 20;
    const ImVec2 pivot = point();
    const float radius = number() * unit;
    const float from = number() * degree;
    const float sweep = number() * degree - from;
    for (int step = 0; step <= segments; ++step) {
      const float angle = from + sweep * static_cast<float>(step) / segments;
      const ImVec2 at = pivot + ImVec2(std::cos(angle), std::sin(angle)) * radius;
      // A repeated point has no direction, and would pinch the stroke.
      if (step == 0 && !path.empty() && length(path.back() - at) < unit / 2) path.pop_back();
      path.push_back(at);
    }
  }
  stroke();
}

}  // namespace queens::ui
