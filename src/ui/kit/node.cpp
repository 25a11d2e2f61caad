#include "ui/kit/node.hpp"

#include "queens/text.hpp"

namespace queens::ui {

std::string decimal(double value) {
  const auto hundredths = static_cast<std::int64_t>(std::round(std::abs(value) * 100));
  return cat(value < 0 ? "-" : "", hundredths / 100, '.', hundredths / 10 % 10, hundredths % 10);
}

}  // namespace queens::ui
