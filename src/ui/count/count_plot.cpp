#include <array>
#include <cmath>

#include "queens/words.hpp"
#include "ui/count/parts.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/gestures.hpp"
#include "ui/kit/text.hpp"

namespace queens::ui {
namespace {

enum class Series : std::uint8_t { solutions, classes };

constexpr float top_decade = 18;
/// A log scale has no 0, and n = 2 and 3 need one. It gets a line of its own, below the scale.
constexpr float zero_decade = -2;

struct CountAxes {
  Rect area;

  [[nodiscard]] float step() const { return area.w / (app::last_table_n + 1); }
  [[nodiscard]] float x(int n) const { return area.x + step() * (static_cast<float>(n) + 0.5F); }
  [[nodiscard]] float y(float decade) const {
    return area.y + area.h * (top_decade - decade) / (top_decade - zero_decade);
  }
  [[nodiscard]] ImVec2 point(int n, std::uint64_t value) const {
    return {x(n), y(value == 0 ? zero_decade : std::min(top_decade, std::log10(static_cast<float>(value))))};
  }
};

TextStyle plot_text(const Ui& ui, Align align) {
  return {.size = 12 * std::min(ui.display.text_scale, 1.25F),
          .colour = ui.theme.muted,
          .align = align,
          .fixed_size = true};
}

Colour series_colour(const Ui& ui, Series series) {
  return series == Series::solutions ? ui.theme.accent : ui.theme.muted;
}

/// The shape shows the series, and a filled marker was computed here. Neither depends on seeing colour.
void plot_marker(const Ui& ui, ImVec2 at, float radius, Series series, bool filled) {
  const int corners = series == Series::solutions ? 20 : 4;
  const Colour colour = series_colour(ui, series);
  Ui::draw().AddNgonFilled(at, radius, paint(filled ? colour : ui.theme.card), corners);
  Ui::draw().AddNgon(at, radius, paint(colour), corners, 1.25F);
}

void plot_axes(AppUi& ui, const CountAxes& axes, int chosen) {
  const Rect area = axes.area;
  const auto level = [&](float decade, std::string_view name) {
    const float y = std::round(axes.y(decade));
    Ui::draw().AddRectFilled({area.x, y}, {area.max().x, y + 1}, paint(ui.theme.rule));
    paint_line(ui, {area.x - 36, y - 10, 32, 20}, name, plot_text(ui, Align::right));
  };

  constexpr std::array<std::string_view, 7> powers = {"1", "10³", "10⁶", "10⁹", "10¹²", "10¹⁵", "10¹⁸"};
  for (std::size_t index = 0; index < powers.size(); index += area.h < 150 ? 2 : 1)
    level(3 * static_cast<float>(index), powers[index]);
  level(zero_decade, area.h < 90 ? "" : "0");

  for (int n = 0; n <= app::last_table_n; ++n) {
    TextStyle style = plot_text(ui, Align::centre);
    if (n == chosen) {
      style.bold = true;
      style.colour = ui.theme.accent;
    } else if (n % (axes.step() < 20 ? 4 : 2) != 0 || std::abs(axes.x(n) - axes.x(chosen)) < 30) {
      continue;
    }
    paint_line(ui, Rect::around({axes.x(n), area.max().y + 15}, 44, 20), cat(n == chosen ? "n=" : "", n),
               style);
  }
}

void plot_series(const Ui& ui, const CountAxes& axes, const app::CountView& counts, Series series) {
  const auto value = [&](int n) {
    return series == Series::solutions ? counts.rows[n].solutions : counts.rows[n].classes;
  };
  // ImGui puts a line half a pixel off its points.
  const ImVec2 half(0.5F, 0.5F);
  for (int n = 1; n <= app::last_table_n; ++n) {
    if (value(n - 1) == 0 || value(n) == 0) continue;
    Ui::draw().AddLine(axes.point(n - 1, value(n - 1)) - half, axes.point(n, value(n)) - half,
                       paint(series_colour(ui, series), 0.5F));
  }
  const float radius = std::clamp(std::min(axes.step() * 0.36F, axes.area.h / 40), 3.0F, 5.0F);
  for (int n = 0; n <= app::last_table_n; ++n)
    plot_marker(ui, axes.point(n, value(n)), radius, series, counts.rows[n].computed);
}

/// In the top left corner, which the counts leave empty.
void plot_legend(AppUi& ui, ImVec2 corner) {
  const TextStyle style = plot_text(ui, Align::left);
  const float line = line_height(ui, style);
  const std::string solutions = say("Solutions");
  const std::string classes = say("Classes");
  // Translators: these two explain the hollow and the solid markers of a plot.
  const std::string hollow = say("hollow: published");
  const std::string solid = say("solid: computed here");
  const float first = std::max(text_width(ui, solutions, style), text_width(ui, classes, style)) + 34;
  const float second = std::max(text_width(ui, hollow, style), text_width(ui, solid, style)) + 1;
  Ui::draw().AddRectFilled(corner, corner + ImVec2(first + second + 6, 2 * line + 2), paint(ui.theme.card));
  const auto entry = [&](float row, Series series, std::string_view name, std::string_view source) {
    const ImVec2 at = corner + ImVec2(0, row * line);
    plot_marker(ui, at + ImVec2(8, line / 2), 4, series, false);
    paint_line(ui, {at.x + 16, at.y, first, line}, name, style);
    paint_line(ui, {at.x + first, at.y, second, line}, source, style);
  };
  entry(0, Series::solutions, solutions, hollow);
  entry(1, Series::classes, classes, solid);
}

}  // namespace

void count_plot(AppUi& ui, Rect rect, const app::CountView& counts) {
  Ui::draw().AddRectFilled(rect.min(), rect.max(), paint(ui.theme.card), corner_radius);
  const CountAxes axes{{rect.x + 38, rect.y + 14, std::max(1.0F, rect.w - 54), std::max(1.0F, rect.h - 42)}};
  plot_axes(ui, axes, counts.n);
  plot_legend(ui, axes.area.min() + ImVec2(0, -6));
  const Rect band =
      Rect::around({axes.x(counts.n), axes.area.centre().y}, std::max(10.0F, axes.step()), axes.area.h + 12);
  Ui::draw().AddRectFilled(band.min(), band.max(), paint(ui.theme.accent, 0.16F), 5);
  plot_series(ui, axes, counts, Series::classes);
  plot_series(ui, axes, counts, Series::solutions);

  const Node& node =
      ui.declare("plot", "surface", rect,
                 say("Plot of the solutions and classes for n = 0 to {last}, on a log scale. Both rise "
                     "faster and faster, in the end tenfold at each step. The table has the values.",
                     {{"last", app::last_table_n}}));
  const Gesture gesture = ui.state<Gestures>("count").update(ui.event(node));
  if (gesture.kind == Gesture::Kind::tap || gesture.kind == Gesture::Kind::drag) {
    const auto n = static_cast<int>((gesture.at.x - axes.area.x) / axes.step());
    if (n != counts.n) ui.send(app::ChooseCount{std::clamp(n, 0, app::last_table_n)});
  }
}

}  // namespace queens::ui
