// The exports of the worker's wasm module. web/job-runner.js writes a request, runs it and reads the reply.
#include <emscripten/em_macros.h>

#include <cstddef>
#include <string>

#include "worker/jobs.hpp"

namespace {

// Holds the request, and then the reply.
std::string message;

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE char* reserve_request(std::size_t size) {
  message.assign(size, '\0');
  return message.data();
}

EMSCRIPTEN_KEEPALIVE const char* run_request() {
  message = queens::worker::run_job(message);
  return message.data();
}

EMSCRIPTEN_KEEPALIVE std::size_t reply_size() {
  return message.size();
}
}
