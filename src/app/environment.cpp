#include "app/environment.hpp"

#include <algorithm>

#include "formats/link.hpp"

namespace queens::app {

void Environment::take(const Query& given) {
  // Each part is read by itself, so that a broken one that a host has added cannot undo "embed".
  const auto value_of = [&](std::string_view key) {
    std::optional<std::string> value;
    for (const std::string_view part : split(given.text, '&')) {
      const Result<formats::Link> read = formats::Link::read(part);
      if (read && read->get(key)) value = read->get(key);
    }
    return value;
  };
  const auto flag = [&](std::string_view key) {
    const std::string value = value_of(key).value_or("0");
    return value != "0" && value != "false";
  };
  if (flag("embed")) {
    can.remember = can.navigate = can.take_gestures = can.spread = false;
    can.report = true;
    can.play = !flag("readonly");
  }
  if (value_of("theme") == "light") theme = ThemeChoice::light;
  if (value_of("theme") == "dark") theme = ThemeChoice::dark;
}

void Environment::take(const Surroundings& found) {
  page = found.page;
  seed = found.seed;
  cores = std::max(1, found.cores);
  memory_mb = std::max(0, found.memory_mb);
  storage = found.storage;
  can.download = found.downloads;
  can.open_links = found.links;
  workers = found.workers;
  simd = found.simd;
}

}  // namespace queens::app
