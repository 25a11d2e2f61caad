#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/context.hpp"
#include "app/view.hpp"
#include "formats/link.hpp"
#include "queens/placement.hpp"

namespace queens::app {

/// One of the page's four parts. App adds `mode=` to the links.
class Mode {
 public:
  virtual ~Mode() = default;

  /// Shows what a link asks for. After an error the mode must still be usable.
  [[nodiscard]] virtual std::optional<Error> open(const formats::Link& link, Context& context) = 0;
  /// Called whenever the mode comes into view, after `open` if a link led here.
  virtual void enter(Context& /*context*/) {}
  /// Called when the mode goes out of view, and before it opens another link.
  virtual void leave(Context& /*context*/) {}
  /// Offers the mode a pasted board. One that it declines goes to the garden.
  virtual bool take_board(const Placement& /*placement*/, Context& /*context*/) { return false; }
  /// A command from the player, while the mode is in view.
  virtual void apply(const Command& command, Context& context) = 0;
  /// JobDone, JobFailed, Tick and Visible, in view or not.
  virtual void observe(const Command& /*command*/, Context& /*context*/) {}

  [[nodiscard]] virtual ModeView view(const Context& context) const = 0;
  /// The link that shows somebody else what is on the screen.
  [[nodiscard]] virtual formats::Link link() const = 0;
  /// The link for the address bar, which a reload opens.
  [[nodiscard]] virtual formats::Link address() const { return link(); }
  /// The board on the screen, if there is one, for sharing and for the page around an embed.
  [[nodiscard]] virtual std::optional<Placement> placement() const { return std::nullopt; }
  [[nodiscard]] virtual std::vector<Stored*> records() { return {}; }
};

std::unique_ptr<Mode> make_garden_mode();
std::unique_ptr<Mode> make_puzzle_mode();
std::unique_ptr<Mode> make_explore_mode();
std::unique_ptr<Mode> make_count_mode();

/// A command: goes to the garden, and lays the placement out there as one move that can be undone.
struct OpenInGarden {
  Placement placement;
};

}  // namespace queens::app
