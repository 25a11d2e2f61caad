#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>

#include "app/mode.hpp"
#include "app/progress.hpp"

namespace queens::app {

class Sharing;

/// The whole state of the page, with no window: Commands go in, and a View and Effects come out.
class App {
 public:
  App();
  ~App();
  App(const App&) = delete;
  App& operator=(const App&) = delete;

  /// Returns false if the view is sure to be as it was.
  bool apply(const Command& command, double now_ms = 0);
  /// Valid until the next `apply`.
  [[nodiscard]] const View& view() const;
  /// What the browser must do after the commands since the last call. Saves are written here, once each.
  [[nodiscard]] Effects take_effects();

 private:
  [[nodiscard]] Mode& mode() const { return *modes_[static_cast<std::size_t>(mode_id_)]; }
  [[nodiscard]] std::vector<Stored*> all_records();
  [[nodiscard]] std::string fragment_of(const formats::Link& link) const;

  void route(const Command& command);
  bool apply_from_browser(const Command& command);
  void apply_from_player(const Command& command);
  void apply_from_host(const HostCommand& command);
  void switch_to(ModeId mode);
  void open(const std::string& fragment);
  void paste(const std::string& text);
  void notify_host(std::string_view event);
  void report_error(const std::string& message);

  Context context_;
  std::array<std::unique_ptr<Mode>, 4> modes_;
  std::unique_ptr<Sharing> sharing_;
  Progress progress_;
  ModeId mode_id_ = ModeId::garden;
  std::optional<std::string> opened_fragment_;  ///< Unset until the first Open.
  std::string address_;
  bool keep_address_ = false;  ///< It stays as typed until the player acts, so a broken link can be mended.
  mutable std::optional<View> view_;
};

}  // namespace queens::app
