#include "app/context.hpp"

#include <algorithm>

#include "queens/random.hpp"

namespace queens::app {

void Context::tell(std::string_view sentence) {
  if (notice.find(sentence) == std::string::npos) notice += cat(notice.empty() ? "" : " ", sentence);
}

void Context::changed(const Stored& record) {
  if (environment.embed) return;
  if (std::find(unsaved_.begin(), unsaved_.end(), &record) == unsaved_.end()) unsaved_.push_back(&record);
}

int Context::run_job(int slot, std::string request) {
  emit({"run-job", {cat(slot), cat(++last_job_), std::move(request)}});
  return last_job_;
}

void Context::stop_worker(int slot) {
  emit({"stop-worker", {cat(slot)}});
}

void Context::wake_after(int milliseconds) {
  if (wake_at_ && *wake_at_ <= now_ms + milliseconds) return;
  wake_at_ = now_ms + milliseconds;
  emit({"wake", {cat(milliseconds)}});
}

std::uint32_t Context::fresh_seed() {
  return static_cast<std::uint32_t>(Random(std::uint64_t{environment.seed} << 32 | ++seeds_taken_).next());
}

}  // namespace queens::app
