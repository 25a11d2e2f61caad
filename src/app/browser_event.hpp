#pragma once

#include <cstdint>
#include <string>
#include <variant>

// What happens in the browser without the player asking for it.
namespace queens::app {

struct Setting {
  std::string key;
  std::string value;
};
/// The address's fragment: last at start-up, and whenever it changes.
struct Open {
  std::string fragment;
};
/// A stored record: at start-up, and when another tab saves.
struct Restore {
  std::string key;
  std::string text;
};
struct StoreFailed {
  std::string key;
};
struct CopyDone {};
struct CopyFailed {
  std::string text;
};
/// From the page around a frame. These work on a read-only board too.
struct HostCommand {
  enum class Kind : std::uint8_t { board, hint, reset };
  Kind kind;
  std::string text;
};
struct JobDone {
  int id;
  std::string reply;
};
enum class JobFailure : std::uint8_t {
  download,  ///< The worker's module did not arrive.
  stopped,   ///< The browser ended the worker.
  crashed,   ///< The module would not start, or trapped.
};
struct JobFailed {
  int id;
  JobFailure reason;
};
/// The answer to a Wake.
struct Tick {};
struct Visible {
  bool visible;
};

using BrowserEvent = std::variant<Setting, Open, Restore, StoreFailed, CopyDone, CopyFailed, HostCommand,
                                  JobDone, JobFailed, Tick, Visible>;

}  // namespace queens::app
