#include "app/count/crew.hpp"

#include <algorithm>

#include "app/count/records.hpp"

namespace queens::app {
namespace {

/// The page with its workers takes a quarter of the device's memory at most: phones end a tab well before
/// the memory is full. Safari and Firefox do not say how much there is, and are taken for a small phone.
int megabytes_for_workers(const Environment& device) {
  constexpr int page_megabytes = 32;
  return (device.memory_mb > 0 ? device.memory_mb : 2048) / 4 - page_megabytes;
}

}  // namespace

std::optional<Error> count_refusal(int n, const Environment& device) {
  if (n > count::max_page_n) {
    return Error{cat("The page counts up to n = ", count::max_page_n, ": n = ", n,
                     " would take a browser days or far longer.")};
  }
  if (count::worker_megabytes(n) > megabytes_for_workers(device)) {
    return Error{cat("This device has too little memory for n = ", n, ", which needs ",
                     count::worker_megabytes(n), " MB to spare.")};
  }
  return std::nullopt;
}

int most_count_workers(int n, const Environment& device) {
  if (!device.workers) return 1;
  const int fit = megabytes_for_workers(device) / count::worker_megabytes(std::min(n, count::max_page_n));
  return std::clamp(std::min(device.cores, fit), 1, max_count_workers);
}

Crew crew_for(int n, int wanted, const Environment& device) {
  if (wanted == 0) {
    // A core is left to the page where that costs little, and a worker must earn the time it takes to start.
    constexpr double least_cost_per_worker = 0.02;
    const double useful = 1 + count_cost(std::min(n, count::max_page_n)) / least_cost_per_worker;
    wanted = static_cast<int>(std::min<double>(useful, device.cores > 4 ? device.cores - 1 : device.cores));
  }
  return {std::min(wanted, most_count_workers(n, device)), !device.workers};
}

}  // namespace queens::app
