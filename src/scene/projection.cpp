#include "scene/projection.hpp"

namespace queens::scene {

Projection Projection::turned(double quarters) const {
  const double angle = quarters * std::numbers::pi / 2;
  return {n, centre_x, centre_y, cell, std::cos(angle), std::sin(angle)};
}

Point Projection::point(double x, double y) const {
  x -= n / 2.0;
  y -= n / 2.0;
  return {static_cast<float>(centre_x + cell * (x * cos + y * sin)),
          static_cast<float>(centre_y + cell * (x * sin - y * cos))};
}

Square Projection::square_at(Point point) const {
  const double right = (point.x - centre_x) / cell;
  const double up = (centre_y - point.y) / cell;
  const auto index = [this](double offset) {
    return static_cast<int>(std::clamp(std::floor(n / 2.0 + offset), -1.0, 1.0 * n));
  };
  return {index(right * cos - up * sin), index(right * sin + up * cos)};
}

Box Projection::visible(Box window) const {
  const double half = cell * n / 2;
  return {{static_cast<float>(std::max<double>(window.min.x, centre_x - half)),
           static_cast<float>(std::max<double>(window.min.y, centre_y - half))},
          {static_cast<float>(std::min<double>(window.max.x, centre_x + half)),
           static_cast<float>(std::min<double>(window.max.y, centre_y + half))}};
}

}  // namespace queens::scene
