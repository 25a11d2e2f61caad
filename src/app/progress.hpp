#pragma once

#include <string>
#include <vector>

#include "app/browser_event.hpp"
#include "app/context.hpp"
#include "app/progress_command.hpp"

namespace queens::app {

/// Moves the stored records to and from the browser's storage and exported files, and loses none of them.
class Progress {
 public:
  explicit Progress(std::vector<Stored*> records) : records_(std::move(records)) {}

  void apply(const ProgressCommand& command, Context& context);
  void restore(const Restore& saved, Context& context);
  void store_failed(const std::string& key, Context& context);
  /// Emits the `store` effect for a record.
  void save(const Stored& record, Context& context) const;

  /// Every record, as the text of an exported file.
  [[nodiscard]] std::string exported() const;
  [[nodiscard]] bool can_undo_import() const { return !before_import_.empty(); }
  [[nodiscard]] bool has_set_aside() const { return !set_aside_.empty(); }

 private:
  struct SetAside {
    std::string key;  ///< Where the copy is kept.
    std::string text;
    const Stored* origin = nullptr;
    bool copy_failed = false;
  };

  [[nodiscard]] Stored* find(std::string_view key) const;
  void set_aside(const Stored& origin, const std::string& text, const Error& why, Context& context);
  std::optional<Error> take_all(std::string_view text);
  bool import(std::string_view text, Context& context);

  std::vector<Stored*> records_;
  std::vector<SetAside> set_aside_;
  std::string before_import_;
  bool warned_of_storage_ = false;
};

}  // namespace queens::app
