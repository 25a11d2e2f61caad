#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "scene/painter.hpp"

// The numbers of solutions, as a plot and as a table. Both take one Count for each n from 0.
namespace queens::scene {

struct Count {
  std::uint64_t solutions = 0;
  std::uint64_t classes = 0;
  bool computed = false;  ///< Otherwise the numbers are published ones.
};

/// On a log scale, with its axes and its legend.
class CountPlot {
 public:
  CountPlot(Box box, std::span<const Count> counts, float text_scale = 1);

  /// A band picks out the `chosen` n.
  void paint(Painter& painter, std::optional<int> chosen) const;
  [[nodiscard]] int size_under(float x) const;

 private:
  enum class Series : std::uint8_t { solutions, classes };

  [[nodiscard]] float step() const { return area_.width() / static_cast<float>(counts_.size()); }
  [[nodiscard]] float x_of(int n) const { return area_.min.x + step() * (static_cast<float>(n) + 0.5F); }
  [[nodiscard]] float y_of(float decade) const;
  /// Returns the room that it takes.
  Box paint_legend(Painter& painter) const;
  void paint_axes(Painter& painter, Box legend, std::optional<int> chosen) const;
  void paint_series(Painter& painter, Series series) const;
  static void paint_marker(Painter& painter, Point at, float radius, Series series, bool filled);

  Box area_;
  std::span<const Count> counts_;
  float text_size_;
};

/// The size that a table of so many counts needs.
Point count_table_size(std::size_t counts);
void paint_count_table(Painter& painter, Box box, std::span<const Count> counts);

}  // namespace queens::scene
