#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/effect.hpp"

// The one channel to the browser: named messages with text fields, as listed in docs/architecture.md.
namespace queens::platform {

struct Message {
  std::string name;
  std::vector<std::string> fields;  ///< Padded with empty ones, so that any message's fields can be indexed.
};

/// Incoming messages wait in a queue. `on_arrival` is called for each, but never from within
/// itself.
void listen(void (*on_arrival)());
std::optional<Message> next_message();

void post(const Message& message);

/// Lets the browser draw users' text in the face that ImGui draws ours in.
void share_font(std::string_view data, int weight);

}  // namespace queens::platform
