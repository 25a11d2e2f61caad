#pragma once

#include <any>
#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

#include "queens/square.hpp"

namespace queens::app {

/// Something that happened, held as any small struct. The set is open, so that each mode keeps its own
/// commands beside its code. A command that means nothing where it arrives is ignored.
class Command {
 public:
  template <typename T>
  requires(!std::same_as<T, Command>) Command(T what) : what_(std::move(what)) {}

  /// The command if it is a T, or null.
  template <typename T>
  [[nodiscard]] const T* as() const {
    return std::any_cast<T>(&what_);
  }

 private:
  std::any what_;
};

enum class ModeId : std::uint8_t { garden, puzzle, explore, count };

// From the player, for the mode in view.
struct Tap {
  Square square;
};
struct Mark {
  Square square;
};
struct Drag {
  Square from;
  Square to;
};
struct Undo {};
struct Redo {};
struct AskHint {};
struct Clear {};

// From the player, for the whole page.
struct SwitchMode {
  ModeId mode;
};
/// Opens a sheet over the screen by its name; the empty name closes it.
struct ShowSheet {
  std::string name;
};
/// Board text in any form, from the clipboard or the paste box. It becomes a move in the garden.
struct Paste {
  std::string text;
};
struct PickProgressFile {};
struct ExportProgress {};
struct UndoImport {};
struct ExportSetAside {};

// From the browser.
struct Setting {
  std::string key;
  std::string value;
};
struct Open {
  std::string fragment;
};
struct Restore {
  std::string key;
  std::string text;
};
struct StoreFailed {
  std::string key;
};
struct Import {
  std::string text;
};
struct CopyDone {};
struct CopyFailed {
  std::string text;
};
/// From the page around an embed: "board", "hint" or "reset". These work on a read-only board too.
struct HostCommand {
  std::string name;
  std::string text;
};

// From the browser, for every mode whether it is in view or not.
struct JobDone {
  int id;
  std::string reply;
};
struct JobFailed {
  int id;
  std::string reason;
};
struct Tick {};
struct Visible {
  bool visible;
};

}  // namespace queens::app
