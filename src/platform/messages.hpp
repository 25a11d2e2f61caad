#pragma once

#include <optional>

#include "app/command.hpp"
#include "platform/bridge.hpp"
#include "ui/kit/ui.hpp"

// What the browser's messages mean.
namespace queens::platform {

/// The command that a message stands for, if any. Takes the message's text.
std::optional<app::Command> to_command(Message& message);
/// For a "ui" message.
std::optional<ui::Event> to_event(Message& message);
/// For a "display" message.
ui::Display to_display(const Message& message);

}  // namespace queens::platform
