#pragma once

#include <any>
#include <string>

#include "app/mode.hpp"

namespace queens::app {

/// Takes what is on the screen elsewhere: links, embeds, pictures and paper.
class Sharing {
 public:
  /// Whether a command from the player is one of sharing's own.
  [[nodiscard]] static bool handles(const Command& /*command*/) { return false; }
  /// Those commands, CopyDone and CopyFailed. `fragment` opens what `mode` shows.
  void apply(const Command& /*command*/, const Mode& /*mode*/, const std::string& /*fragment*/,
             Context& /*context*/) {}
  /// JobDone, JobFailed, Tick and Visible.
  void observe(const Command& /*command*/, Context& /*context*/) {}
  /// A ShareView. Called after every command, so it must be cheap while no sheet is open.
  [[nodiscard]] std::any view(const Mode& /*mode*/, const std::string& /*fragment*/,
                              const Context& /*context*/) const {
    return {};
  }
};

}  // namespace queens::app
