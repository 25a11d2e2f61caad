#include "count/forecast.hpp"

#include <array>

#include "count/plan.hpp"

namespace queens::count {

double forecast_every_split_seconds(const Stage& stage) {
  // By half the size: for an even board, and a split that takes as many columns on the left as on the right.
  constexpr std::array<double, max_n / 2 + 1> microseconds{1, 1, 1, 1, 1, 1, 1, 3, 13, 125, 1'900, 32'000};
  const int half = stage.half();
  double split = microseconds[half] * 1e-6;
  // Queens that crowd on one side have fewer placements, and so do queens that must avoid the middle one.
  const double lopsided = stage.top_left - half / 2.0;
  split /= 1 + lopsided * lopsided / 4;
  if (stage.n % 2 == 1) split *= 0.4 - 0.16 * stage.offset / (half + 1);
  return split * stage.left_choices() * stage.right_choices();
}

double forecast_seconds(const Stage& stage) {
  // Symmetry leaves only some of the splits to count.
  const int alike = stage.offset > 0 ? 1 : 2 * stage.top_left == stage.half() ? 4 : 2;
  return forecast_every_split_seconds(stage) / alike;
}

double forecast_symmetric_seconds(int n) {
  double seconds = 1e-6;
  for (int size = 9; size <= n; ++size) seconds *= 2.4;
  return seconds;
}

}  // namespace queens::count
