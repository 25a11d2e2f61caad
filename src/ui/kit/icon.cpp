#include "ui/kit/icon.hpp"

#include <numbers>

#include "queens/text.hpp"

namespace queens::ui {

void paint_icon(Icon drawing, ImVec2 centre, float size, ImU32 colour) {
  ImDrawList& draw = Ui::draw();
  const float unit = size / 24;
  const std::vector<std::string_view> words = split(drawing, ' ');
  std::size_t next = 0;
  const auto number = [&] { return static_cast<float>(parse_number<int>(words[next++]).value_or(0)); };
  const auto point = [&] {
    const float x = number();
    return centre + ImVec2(x - 12, number() - 12) * unit;
  };
  const auto stroke = [&] {
    if (draw._Path.empty()) return;
    const ImVec2 ends[] = {draw._Path.front(), draw._Path.back()};
    draw.PathStroke(colour, ImDrawFlags_None, 2 * unit);
    for (const ImVec2 end : ends) draw.AddCircleFilled(end, unit, colour);
  };

  while (next < words.size()) {
    const std::string_view command = words[next++];
    if (command == "M") stroke();
    if (command == "M" || command == "L") draw.PathLineTo(point());
    if (command == "Z") draw.PathStroke(colour, ImDrawFlags_Closed, 2 * unit);
    if (command == "F") draw.PathFillConvex(colour);
    if (command != "A") continue;
    constexpr float degree = std::numbers::pi_v<float> / 180;
    const ImVec2 pivot = point();
    const float radius = number() * unit;
    const float from = number() * degree;
    const ImVec2 start = pivot + ImVec2(std::cos(from), std::sin(from)) * radius;
    // A repeated point has no direction, and would pinch the stroke.
    if (!draw._Path.empty() && length(draw._Path.back() - start) < unit / 2) draw._Path.pop_back();
    draw.PathArcTo(pivot, radius, from, number() * degree, 20);
  }
  stroke();
}

}  // namespace queens::ui
