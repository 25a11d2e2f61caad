#include "worker/jobs.hpp"

namespace queens::worker {

std::string run_count_job(const formats::Record& /*request*/) {
  return {};
}

}  // namespace queens::worker
