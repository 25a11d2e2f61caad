#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "app/command.hpp"
#include "app/effect.hpp"
#include "app/environment.hpp"
#include "app/preferences.hpp"

namespace queens::app {

/// Each slot is one worker, which runs its jobs in order.
inline constexpr int puzzle_slot = 0;
inline constexpr int explore_slot = 1;
inline constexpr int first_count_slot = 2;

/// What the modes share, and their only way to reach the outside.
class Context {
 public:
  Environment environment;
  StoredPreferences preferences;
  double now_ms = 0;    ///< A steady clock.
  std::string sheet;    ///< The name of the open sheet, if any.
  std::string notice;   ///< Stands in for the mode's status until the player's next command.
  bool unseen = false;  ///< Set by a mode whose command changed nothing on the screen, which spares a frame.

  /// Adds a sentence to the notice.
  void tell(std::string_view sentence);
  void emit(Effect effect) { effects_.push_back(std::move(effect)); }
  /// Has the record saved. An embed saves nothing.
  void changed(const Stored& record);
  /// Has App apply a command after the present one.
  void then(Command command) { follow_ups_.push_back(std::move(command)); }

  /// Returns the id that the JobDone or JobFailed will carry.
  int run_job(int slot, std::string request);
  /// Ends a slot's worker; its jobs get no answer.
  void stop_worker(int slot);
  /// Asks for a Tick no later than this. Every mode gets every Tick, and asks again if it was too early.
  void wake_after(int milliseconds);

  /// A number that differs from call to call and from visit to visit.
  std::uint32_t fresh_seed();

 private:
  friend class App;

  Effects effects_;
  std::vector<const Stored*> unsaved_;
  std::vector<Command> follow_ups_;
  std::optional<double> wake_at_;
  int last_job_ = 0;
  std::uint32_t seeds_taken_ = 0;
};

}  // namespace queens::app
