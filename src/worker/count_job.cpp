#include <chrono>

#include "count/counter.hpp"
#include "worker/jobs.hpp"

namespace queens::worker {

// The request is a line `batch N BEGIN END`; the reply is `SOLUTIONS SYMMETRIC MICROSECONDS` in decimal.
std::string run_count_job(const formats::Record& request) {
  const formats::RecordLine& batch = request.line("batch");
  const std::optional<int> n = batch.number(0, 0, count::max_page_n);
  const auto begin = parse_number<std::uint32_t>(batch.word(1));
  const auto end = parse_number<std::uint32_t>(batch.word(2));
  if (!n || !begin || !end) return {};
  const Result<count::Plan> plan = count::Plan::make({.n = *n, .unique = true});
  if (!plan || *begin > *end || *end > plan->unit_count()) return {};

  // Neighbouring batches use the same tables, so they are kept for the life of the worker.
  static count::Counter counter;
  const auto start = std::chrono::steady_clock::now();
  const count::Sums sums = counter.count(*plan, {*begin, *end});
  const auto spent =
      std::chrono::duration_cast<std::chrono::microseconds>(std::chrono::steady_clock::now() - start);
  return cat(sums.solutions, ' ', sums.symmetric, ' ', spent.count());
}

}  // namespace queens::worker
