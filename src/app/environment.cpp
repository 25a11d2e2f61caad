#include "app/environment.hpp"

#include <algorithm>

#include "formats/link.hpp"

namespace queens::app {
namespace {

void take_query(Environment& environment, std::string_view text) {
  const Result<formats::Link> query = formats::Link::read(text);
  if (!query) return;
  const auto flag = [&](std::string_view key) {
    const std::string_view value = query->get(key).value_or("0");
    return value != "0" && value != "false";
  };
  if (flag("embed")) {
    Capabilities& can = environment.can;
    can.remember = can.navigate = can.take_gestures = can.spread = false;
    can.report = true;
    can.play = !flag("readonly");
  }
  if (query->get("theme") == "light") environment.theme = ThemeChoice::light;
  if (query->get("theme") == "dark") environment.theme = ThemeChoice::dark;
}

/// Browsers report gigabytes as a power of two, from 0.25 up.
int megabytes_of(std::string_view gigabytes) {
  if (gigabytes == "0.25") return 256;
  if (gigabytes == "0.5") return 512;
  return std::clamp(parse_number<int>(gigabytes).value_or(0), 0, 1024) * 1024;
}

}  // namespace

void Environment::set(std::string_view key, std::string_view value) {
  if (key == "query") take_query(*this, value);
  if (key == "page") page = value;
  if (key == "cores") cores = std::max(1, parse_number<int>(value).value_or(1));
  if (key == "memory") memory_mb = megabytes_of(value);
  if (key == "today") today = value;
  if (key == "seed") seed = parse_number<std::uint32_t>(value).value_or(0);
  if (key == "storage") storage = value == "1";
  if (key == "downloads") can.download = value == "1";
  if (key == "links") can.open_links = value == "1";
  if (key == "workers") workers = value == "1";
  if (key == "simd") simd = value == "1";
}

}  // namespace queens::app
