#include "platform/bridge.hpp"

#include <list>
#include <utility>

#include "formats/record.hpp"

extern "C" {
void queens_post_field(const char* text, std::size_t size);
void queens_post();
void queens_listen(std::size_t most_bytes);
void queens_share_font(const char* data, std::size_t size, int weight);
}

namespace queens::platform {
namespace {

constexpr std::size_t most_fields = 6;

std::vector<std::string> arriving_fields;
std::list<Message> waiting;
void (*arrival_handler)() = nullptr;
bool handling_arrival = false;

}  // namespace

/// Room for the next field of a message, for JavaScript to fill.
extern "C" __attribute__((used)) char* queens_add_field(std::size_t size) {
  return arriving_fields.emplace_back(size, ' ').data();
}

extern "C" __attribute__((used)) void queens_deliver() {
  Message& message =
      waiting.emplace_back(Message{arriving_fields.front(), std::exchange(arriving_fields, {})});
  message.fields.erase(message.fields.begin());
  message.fields.resize(most_fields);

  if (std::exchange(handling_arrival, true)) return;
  arrival_handler();
  handling_arrival = false;
}

void listen(void (*on_arrival)()) {
  arrival_handler = on_arrival;
  // A longer field is cut to just over the largest that any reader takes, so it is refused and not swallowed.
  queens_listen(formats::max_record_bytes + 4);
}

std::optional<Message> next_message() {
  if (waiting.empty()) return std::nullopt;
  Message message = std::move(waiting.front());
  waiting.pop_front();
  return message;
}

void post(const Message& message) {
  queens_post_field(message.name.data(), message.name.size());
  for (const std::string& field : message.fields) queens_post_field(field.data(), field.size());
  queens_post();
}

void share_font(std::string_view data, int weight) {
  queens_share_font(data.data(), data.size(), weight);
}

}  // namespace queens::platform
