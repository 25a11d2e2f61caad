#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/context.hpp"
#include "app/garden/garden.hpp"
#include "formats/link.hpp"
#include "game/game.hpp"

namespace queens::app {

/// The lessons' games. Each is played apart, so that the path never disturbs free play.
class GuidedPath final : public Stored {
 public:
  GuidedPath();

  /// Leaves the path if `index` is no lesson.
  void open(int index);
  void leave() { index_.reset(); }
  /// Opens the lesson of a link's `lesson=`. Its `board=`, if any, becomes a move that can be undone.
  [[nodiscard]] std::optional<Error> open(const formats::Link& link, Context& context);
  [[nodiscard]] formats::Link link() const;

  /// The lesson in play, or null. The functions below need one.
  [[nodiscard]] const game::Lesson* lesson() const { return index_ ? &game::lessons()[*index_] : nullptr; }
  [[nodiscard]] const game::Game& game() const { return games_[*index_]; }
  void play(const game::Board& next, Context& context);
  void undo(Context& context);
  void redo(Context& context);

  [[nodiscard]] PathView view() const;
  /// Draws the lesson's aids on its board, and returns its sentence if it has one for this position.
  std::optional<std::string> show(Scene& board) const;

  [[nodiscard]] std::string_view key() const override { return "lessons"; }
  void write(formats::RecordWriter& out) const override;
  [[nodiscard]] std::optional<Error> read(const formats::Record& record) override;

 private:
  std::vector<game::Game> games_;
  std::bitset<game::lesson_count> done_;
  std::optional<int> index_;
};

}  // namespace queens::app
