#include "platform/messages.hpp"

#include <array>

#include "queens/match.hpp"
#include "queens/text.hpp"

namespace queens::platform {
namespace {

int whole_field(const std::string& field) {
  return parse_number<int>(field).value_or(0);
}

/// Fractions cross the bridge as thousandths, which spares the page a reader of floating-point numbers.
float fraction_field(const std::string& field) {
  return static_cast<float>(whole_field(field)) / 1000;
}

}  // namespace

std::optional<app::Command> to_command(Message& message) {
  if (message.name == "import") return app::Import{std::move(message.fields[0])};
  if (message.name == "paste") return app::Paste{std::move(message.fields[0])};
  return std::nullopt;
}

std::optional<app::BrowserEvent> to_browser_event(Message& message) {
  using Host = app::HostCommand;
  const std::string& name = message.name;
  std::string& first = message.fields[0];
  std::string& second = message.fields[1];
  if (name == "setting") return app::Setting{std::move(first), std::move(second)};
  if (name == "restore") return app::Restore{std::move(first), std::move(second)};
  if (name == "open") return app::Open{std::move(first)};
  if (name == "store-failed") return app::StoreFailed{std::move(first)};
  if (name == "copy-done") return app::CopyDone{};
  if (name == "copy-failed") return app::CopyFailed{std::move(first)};
  if (name == "job-done") return app::JobDone{whole_field(first), std::move(second)};
  if (name == "job-failed") {
    using app::JobFailure;
    const JobFailure reason = second == "download"  ? JobFailure::download
                              : second == "stopped" ? JobFailure::stopped
                                                    : JobFailure::crashed;
    return app::JobFailed{whole_field(first), reason};
  }
  if (name == "tick") return app::Tick{};
  if (name == "visible") return app::Visible{first == "1"};
  if (name == "embed-command" && first == "board") return Host{Host::Kind::board, std::move(second)};
  if (name == "embed-command" && first == "hint") return Host{Host::Kind::hint};
  if (name == "embed-command" && first == "reset") return Host{Host::Kind::reset};
  return std::nullopt;
}

Message to_message(const app::Effect& effect) {
  return match(
      effect,
      [](const app::Store& e) {
        return Message{"store", {e.key, e.text}};
      },
      [](const app::SetAddress& e) {
        return Message{"address", {e.fragment}};
      },
      [](const app::Copy& e) {
        return Message{"copy", {e.text}};
      },
      [](const app::DownloadPart& e) {
        return Message{"download-part", {e.text}};
      },
      [](const app::Download& e) {
        return Message{"download", {e.name, e.type, e.text}};
      },
      [](const app::DownloadPng& e) {
        return Message{"download-png", {e.name, e.svg}};
      },
      [](const app::Print& e) {
        return Message{"print", {e.html}};
      },
      [](app::PickFile) {
        return Message{"pick-file", {}};
      },
      [](const app::RunJob& e) {
        return Message{"run-job", {cat(e.slot), cat(e.id), e.request}};
      },
      [](app::StopWorker e) {
        return Message{"stop-worker", {cat(e.slot)}};
      },
      [](app::Wake e) {
        return Message{"wake", {cat(e.milliseconds)}};
      },
      [](const app::NotifyHost& e) {
        constexpr const char* kinds[] = {"state", "move", "solved", "error"};
        return Message{"notify", {kinds[static_cast<int>(e.kind)], e.detail}};
      });
}

std::optional<ui::Event> to_event(Message& message) {
  // In the order of ui::Event::Kind.
  constexpr std::array<std::string_view, 13> kinds = {"activate", "input", "commit", "key",  "scroll",
                                                      "cell",     "focus", "down",   "move", "up",
                                                      "cancel",   "hold",  "wheel"};
  std::vector<std::string>& fields = message.fields;
  const auto kind = std::find(kinds.begin(), kinds.end(), fields[0]);
  if (kind == kinds.end()) return std::nullopt;
  return ui::Event{static_cast<ui::Event::Kind>(kind - kinds.begin()),
                   std::move(fields[1]),
                   {fraction_field(fields[3]), fraction_field(fields[4])},
                   whole_field(fields[5]),
                   std::move(fields[2])};
}

ui::Display to_display(const Message& message) {
  const std::vector<std::string>& fields = message.fields;
  const float ratio = std::max(0.1F, fraction_field(fields[2]));
  return {.width = static_cast<float>(std::max(1, whole_field(fields[0]))) / ratio,
          .height = static_cast<float>(std::max(1, whole_field(fields[1]))) / ratio,
          .pixel_ratio = ratio,
          .text_scale = std::clamp(fraction_field(fields[3]), 0.75F, 2.0F),
          .dark = fields[4] == "1",
          .reduced_motion = fields[5] == "1"};
}

}  // namespace queens::platform
