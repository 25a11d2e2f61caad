#include "platform/frame_loop.hpp"

#include <SDL_timer.h>

#include "platform/messages.hpp"
#include "ui/page.hpp"

namespace queens::platform {

void FrameLoop::run() {
  while (std::optional<Message> message = next_message()) {
    ui_.now_ms = static_cast<double>(SDL_GetTicks64());
    handle(*message);
    for (const app::Effect& effect : app_.take_effects()) post(to_message(effect));
  }
}

void FrameLoop::handle(Message& message) {
  if (message.name == "draw") {
    frame_requested_ = false;
    if (!opened_) return;
    if (settle(nullptr)) request_frame();
    return canvas_.render();
  }
  std::optional<ui::Event> event;
  if (message.name == "display") ui_.display = to_display(message);
  if (message.name == "context") canvas_.set_context_alive(message.fields[0] == "1");
  if (message.name == "ui") event = to_event(message);
  const std::optional<app::Command> command = to_command(message);
  if (command && !app_.apply(*command, ui_.now_ms)) return;
  const std::optional<app::BrowserEvent> happened = to_browser_event(message);
  if (happened && !app_.apply(*happened, ui_.now_ms)) return;
  opened_ = opened_ || message.name == "open";
  if (!opened_) return;

  // The real elements follow at once, so that the next event never meets stale ones; the picture can wait.
  settle(event ? &*event : nullptr);
  // A press changes nothing yet, and a slow frame just then could stretch a tap into a long press.
  if (!event || event->kind != ui::Event::Kind::down) request_frame();
}

bool FrameLoop::settle(const ui::Event* event) {
  constexpr int most_passes = 4;
  for (int passes = 1;; ++passes) {
    const ui::PassResult result = pass(std::exchange(event, nullptr));
    const std::vector<app::Command> commands = ui_.take_commands();
    for (const app::Command& command : commands) app_.apply(command, ui_.now_ms);
    if (passes < most_passes && (result.unsettled || !commands.empty())) continue;
    post({"settled", {ui_.theme.page == ui::dark_theme.page ? "dark" : "light"}});
    return result.animating;
  }
}

ui::PassResult FrameLoop::pass(const ui::Event* event) {
  canvas_.begin_pass();
  ui_.begin_pass(event);
  ui::draw_page(ui_, app_.view());
  ui::PassResult result = ui_.end_pass();

  std::string nodes = "[";
  for (const ui::Node& node : result.nodes) {
    if (nodes.size() > 1) nodes += ',';
    nodes += to_json(node);
  }
  nodes += ']';
  if (nodes != mirrored_) post({"nodes", {nodes}});
  mirrored_ = std::move(nodes);
  for (const ui::CellChanges& cells : result.cells) post({"cells", {cells.grid, cells.json}});
  if (result.key_used) post({"key-used", {}});
  return result;
}

void FrameLoop::request_frame() {
  if (!std::exchange(frame_requested_, true)) post({"frame", {}});
}

}  // namespace queens::platform
