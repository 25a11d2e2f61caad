// The wasm module that makes stills. A request is today's date, a line end and a link. The reply is what
// `queens figure --json` prints.
#include "still/still.hpp"
#include "worker/exports.hpp"

std::string queens::worker::answer(std::string_view request) {
  const std::size_t line_end = request.find('\n');
  const Result<app::Still> picture =
      still::still_of_link(request.substr(line_end + 1), request.substr(0, line_end));
  if (picture) return still::json_of(*picture).str();
  return formats::Json::object().add("status", "bad_input").add("message", picture.error().message).str();
}
