#pragma once

#include <string>
#include <variant>

// What the player can do with everything that is saved.
namespace queens::app {

struct PickProgressFile {};
/// The text of the file that was picked.
struct Import {
  std::string text;
};
struct UndoImport {};
struct ExportProgress {};
struct ExportSetAside {};

using ProgressCommand = std::variant<PickProgressFile, Import, UndoImport, ExportProgress, ExportSetAside>;

}  // namespace queens::app
