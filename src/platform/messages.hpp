#pragma once

#include <optional>

#include "app/browser_event.hpp"
#include "app/command.hpp"
#include "app/effect.hpp"
#include "platform/bridge.hpp"
#include "ui/kit/ui.hpp"

// What the browser's messages mean.
namespace queens::platform {

/// The command that a message stands for, if any. Takes the message's text.
std::optional<app::Command> to_command(Message& message);
std::optional<app::BrowserEvent> to_browser_event(Message& message);
Message to_message(const app::Effect& effect);
/// For a "ui" message.
std::optional<ui::Event> to_event(Message& message);
/// For a "display" message.
ui::Display to_display(const Message& message);

}  // namespace queens::platform
