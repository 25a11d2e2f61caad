#include "count/forecast.hpp"

namespace queens::count {

double forecast_seconds(const Stage& stage) {
  double split = 1e-7;
  for (int half = 6; half <= stage.half(); ++half) split *= half < 9 ? 5 : 11;
  if (stage.n % 2 == 1) split *= 0.6 * (stage.half() - stage.offset + 1) / (stage.half() + 1);
  if (stage.offset == 0) split /= 2 * stage.top_left == stage.half() ? 4 : 2;
  return split * stage.left_choices() * stage.right_choices();
}

double forecast_symmetric_seconds(int n) {
  double seconds = 1e-6;
  for (int size = 9; size <= n; ++size) seconds *= 2.4;
  return seconds;
}

}  // namespace queens::count
