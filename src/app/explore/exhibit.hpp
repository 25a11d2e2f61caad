#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "app/context.hpp"
#include "app/explore/explore.hpp"
#include "app/probe.hpp"
#include "formats/link.hpp"

namespace queens::app {

/// Steps through a range by the clock, so that a slow frame skips steps and does not slow the show.
class Playback {
 public:
  [[nodiscard]] bool playing() const { return playing_; }
  void pause() { playing_ = false; }
  /// Pauses, or plays on from `step`; from `first` again if `step` is the last.
  void toggle(int& step, int first, int last, const Context& context);
  /// Moves `step` on by the time that has passed, and asks to be woken for the next.
  void advance(int& step, int last, int steps_per_second, Context& context);

 private:
  bool playing_ = false;
  double step_time_ms_ = 0;  ///< When the present step was due.
};

/// One of the four views.
class Exhibit {
 public:
  virtual ~Exhibit() = default;

  /// Takes the whole link, or says why not and changes nothing.
  [[nodiscard]] virtual std::optional<Error> open(const formats::Link& link) = 0;
  /// The keys that say what is shown.
  virtual void write_subject(formats::Link& link) const = 0;
  /// The keys that say how far one has scrubbed, stepped, zoomed or panned in it.
  virtual void write_position(formats::Link& link) const = 0;
  /// The keys that lose their meaning when `key` is chosen anew, with spaces between them.
  [[nodiscard]] virtual std::string_view dependants(std::string_view key) const = 0;
  virtual void apply(const Probe& command, Context& context) = 0;
  /// Does, or hands to the worker, whatever the state still lacks. Called after every change.
  virtual void work(Context& context) = 0;
  /// JobDone, JobFailed, Tick and Visible, in view or not.
  virtual void observe(const Probe& /*command*/, Context& /*context*/) {}

  [[nodiscard]] virtual std::optional<Placement> placement() const = 0;
  /// Adds the details to a view that already shows `placement()`, and returns the status.
  virtual std::string describe(ExploreView& view) const = 0;

  Playback playback;
  std::optional<Choose> follow_up;  ///< What the last command asks to have chosen.
};

/// A board as the value of a key.
std::string link_text(const Placement& placement);

std::unique_ptr<Exhibit> make_check_exhibit();
std::unique_ptr<Exhibit> make_constructions_exhibit();
std::unique_ptr<Exhibit> make_solutions_exhibit();
std::unique_ptr<Exhibit> make_search_exhibit();

/// Reads a link's keys one after another, and keeps the first error. An empty value counts as absent.
class KeyReader {
 public:
  explicit KeyReader(const formats::Link& link) : link_(link) {}

  [[nodiscard]] std::string_view text(std::string_view key) const { return link_.get(key).value_or(""); }
  int number(std::string_view key, int least, int most, int absent);
  bool flag(std::string_view key) { return number(key, 0, 1, 0) == 1; }
  void fail(const Error& reason);

  std::optional<Error> error;

 private:
  const formats::Link& link_;
};

/// Leaves a default out, to keep links short.
void set_unless(formats::Link& link, std::string_view key, int value, int absent);

/// Asks the worker for one slice at a time. A change of mind then wastes one slice at most.
class SliceJobs {
 public:
  /// Up to this size a slice takes microseconds, which is not worth loading a worker for.
  static constexpr int max_inline_size = 8;

  /// Asks for a slice, unless the worker is still busy with another or has failed at this one.
  void want(std::string_view kind, const TextPart& subject, int slice, Context& context);
  void want_nothing() { wanted_.clear(); }
  /// The reply, if the command brings the slice that is still wanted.
  const std::string* reply_in(const Probe& command);
  /// Gives up on the slice that is wanted, until something else has been.
  void fail() { failed_ = true; }
  [[nodiscard]] bool failed() const { return failed_; }

 private:
  std::string wanted_;
  std::string asked_;
  int job_ = 0;
  bool failed_ = false;
};

}  // namespace queens::app
