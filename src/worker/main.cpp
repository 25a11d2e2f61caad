// The worker's wasm module.
#include "worker/exports.hpp"
#include "worker/jobs.hpp"

std::string queens::worker::answer(std::string_view request) {
  return run_job(request);
}
