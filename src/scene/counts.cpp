#include "scene/counts.hpp"

#include <array>

#include "queens/words.hpp"

namespace queens::scene {
namespace {

constexpr float top_decade = 18;
/// A log scale has no 0, and n = 2 and 3 need one. It gets a line of its own, below the scale.
constexpr float zero_decade = -2;
constexpr float count_row_height = 21;

bool any_computed(std::span<const Count> counts) {
  return std::any_of(counts.begin(), counts.end(), [](const Count& count) { return count.computed; });
}

}  // namespace

CountPlot::CountPlot(Box box, std::span<const Count> counts, float text_scale)
    : counts_(counts), text_size_(12 * std::min(text_scale, 1.25F)) {
  area_.min = box.min + Point{38, 14};
  area_.max = area_.min + Point{std::max(1.0F, box.width() - 54), std::max(1.0F, box.height() - 42)};
}

float CountPlot::y_of(float decade) const {
  return area_.min.y + area_.height() * (top_decade - decade) / (top_decade - zero_decade);
}

int CountPlot::size_under(float x) const {
  return std::clamp(static_cast<int>((x - area_.min.x) / step()), 0, static_cast<int>(counts_.size()) - 1);
}

void CountPlot::paint(Painter& painter, std::optional<int> chosen) const {
  const Box legend = paint_legend(painter);
  paint_axes(painter, legend, chosen);
  if (chosen) {
    Box band = Box::around({x_of(*chosen), area_.centre().y}, std::max(10.0F, step()), area_.height() + 12);
    if (band.min.x < legend.max.x) band.min.y = legend.max.y;
    painter.box(band, 0, {.colour = painter.theme.accent, .opacity = 0.16F});
  }
  paint_series(painter, Series::classes);
  paint_series(painter, Series::solutions);
}

// The shape shows the series, and a filled marker was computed here. Neither depends on seeing colour.
void CountPlot::paint_marker(Painter& painter, Point at, float radius, Series series, bool filled) {
  const Pen pen{series == Series::solutions ? painter.theme.accent : painter.theme.muted, filled ? 0 : 1.25F};
  if (filled) radius += 0.6F;
  if (series == Series::solutions) return painter.circle(at, radius, pen);
  const Step top{at - Point{0, radius}};
  const Step corners[] = {
      top, {at + Point{radius, 0}}, {at + Point{0, radius}}, {at - Point{radius, 0}}, top};
  painter.path(Path(corners, filled ? 4 : 5), pen);
}

// In the top left corner, which the counts leave empty.
Box CountPlot::paint_legend(Painter& painter) const {
  const Lettering lettering{text_size_, painter.theme.ink, false, Align::left};
  const float line = text_size_ * 1.4F;
  const bool mixed_sources = any_computed(counts_);
  const std::string words[2][2] = {
      // Translators: in a plot's legend: hollow dots are published counts.
      {say("Solutions"), mixed_sources ? say("hollow: published") : say("published counts")},
      // Translators: in a plot's legend: filled dots were computed on this device.
      {say("Classes"), mixed_sources ? say("solid: computed here") : ""}};
  const Point corner = area_.min - Point{0, 8};
  float left = corner.x + 16;
  for (int column = 0; column < 2; ++column) {
    const float width = 10 + std::max(painter.text_width(words[0][column], lettering),
                                      painter.text_width(words[1][column], lettering));
    for (int row = 0; row < 2; ++row) {
      const float top = corner.y + line * static_cast<float>(row);
      if (column == 0)
        paint_marker(painter, {corner.x + 8, top + line / 2}, 4, static_cast<Series>(row), false);
      painter.text({{left, top}, {left + width, top + line}}, words[row][column], lettering);
    }
    left += width;
  }
  return {corner, {left, corner.y + 2 * line}};
}

void CountPlot::paint_axes(Painter& painter, Box legend, std::optional<int> chosen) const {
  const Theme& theme = painter.theme;
  const auto level = [&](float decade, std::string_view name) {
    const float y = std::round(y_of(decade));
    painter.line({y < legend.max.y ? legend.max.x : area_.min.x, y}, {area_.max.x, y}, {theme.ink, 1, 0.18F});
    painter.text({{area_.min.x - 38, y - 10}, {area_.min.x - 4, y + 10}}, name,
                 {text_size_, theme.ink, false, Align::right});
  };
  constexpr std::array<std::string_view, 7> powers = {"1", "10³", "10⁶", "10⁹", "10¹²", "10¹⁵", "10¹⁸"};
  for (std::size_t index = 0; index < powers.size(); index += area_.height() < 150 ? 2 : 1)
    level(3 * static_cast<float>(index), powers[index]);
  level(zero_decade, area_.height() < 90 ? "" : "0");

  for (int n = 0; n < static_cast<int>(counts_.size()); ++n) {
    const bool picked = n == chosen;
    const bool crowded = chosen && std::abs(x_of(n) - x_of(*chosen)) < 30;
    if (!picked && (crowded || n % (step() < 20 ? 4 : 2) != 0)) continue;
    painter.text(Box::around({x_of(n), area_.max.y + 15}, 44, 20), cat(picked ? "n=" : "", n),
                 {text_size_, picked ? theme.accent : theme.ink, picked});
  }
}

void CountPlot::paint_series(Painter& painter, Series series) const {
  const float radius = std::clamp(std::min(step() * 0.36F, area_.height() / 40), 3.0F, 5.0F);
  const Pen thread{series == Series::solutions ? painter.theme.accent : painter.theme.muted, 1, 0.5F};
  std::optional<Point> before;
  for (int n = 0; n < static_cast<int>(counts_.size()); ++n) {
    const std::uint64_t value = series == Series::solutions ? counts_[n].solutions : counts_[n].classes;
    const Point at{x_of(n), y_of(value == 0 ? zero_decade
                                            : std::min(top_decade, std::log10(static_cast<float>(value))))};
    if (before && value > 0) {
      // It stops short of the markers, which may be hollow.
      const Point clearance = (at - *before) / (at - *before).length() * radius;
      painter.line(*before + clearance, at - clearance, thread);
    }
    paint_marker(painter, at, radius, series, counts_[n].computed);
    before = value > 0 ? std::optional(at) : std::nullopt;
  }
}

Point count_table_size(std::size_t counts) {
  // Each size adds about one digit to both columns.
  const auto rows = static_cast<float>(counts);
  return {std::max(300.0F, 20 * rows - 80), count_row_height * (rows + 2) + 14};
}

void paint_count_table(Painter& painter, Box box, std::span<const Count> counts) {
  const Colour ink = painter.theme.ink;
  float top = box.min.y;
  const auto rule = [&](float width) {
    painter.line({box.min.x + 1, top + 2}, {box.max.x - 1, top + 2}, {ink, width});
    top += 4;
  };
  const auto row = [&](const std::array<std::string, 3>& cells, bool bold) {
    const float edges[] = {box.min.x, box.min.x + 32, box.centre().x + 18, box.max.x - 12};
    for (int column = 0; column < 3; ++column) {
      painter.text({{edges[column], top}, {edges[column + 1], top + count_row_height}}, cells[column],
                   {14, ink, bold, Align::right});
    }
    top += count_row_height;
  };
  rule(1.5F);
  row({"n", say("Solutions"), say("Classes")}, true);
  rule(0.75F);
  for (std::size_t n = 0; n < counts.size(); ++n)
    row({cat(n), with_commas(counts[n].solutions), with_commas(counts[n].classes)}, counts[n].computed);
  rule(1.5F);
  painter.text({{box.min.x, top}, {box.max.x, top + count_row_height}},
               any_computed(counts) ? say("Bold: computed here. The rest are published.")
                                    : say("Published counts: OEIS A000170, A002562."),
               {11, ink, false});
}

}  // namespace queens::scene
