#include <utility>

#include "app/board_link.hpp"
#include "app/garden/album_keeper.hpp"
#include "app/garden/edits.hpp"
#include "app/garden/garden.hpp"
#include "app/garden/guided_path.hpp"
#include "app/garden/hint_button.hpp"
#include "app/garden/linked_look.hpp"
#include "app/garden/status.hpp"
#include "app/garden/walk_guide.hpp"
#include "app/mode.hpp"
#include "app/saved_games.hpp"
#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

constexpr int first_garden_size = 4;

/// Free play, or a lesson of the guided path in its place, with the hints, walks and album around it.
class GardenMode final : public ModeWith<GardenCommand> {
 public:
  std::optional<Error> open(const formats::Link& link, Context& context) override {
    hint_.put_away();
    path_.leave();
    games_.open_own();
    size_in_address_ = false;
    const std::optional<Error> board_error =
        link.get("lesson") ? path_.open(link, context) : open_board(link, context);
    const std::optional<Error> look_error = look_.open(link, board());
    const std::optional<Error> album_error = album_.open(link);
    const Result<int> walks = link.number("walks", 0, 1, 0);
    walks_.on = walks && *walks == 1 && !in_lesson();
    // An embed has no way to share by accident, and its link to the full page should keep its people.
    if (!context.environment.can.remember) look_.share_names = link.get("names").has_value();
    album_to_open_ = album_.shows_linked_page();
    if (board_error || look_error) return board_error ? board_error : look_error;
    return walks ? album_error : walks.error();
  }

  bool take_board(const Placement& placement, Context& context) override {
    hint_.put_away();
    free_play().play(game::Board(placement), context);
    return true;
  }

  void apply(const BoardCommand& command, Context& context) override { probe(command, context); }
  void apply(const GardenCommand& command, Context& context) override { probe(command, context); }

  void probe(const Probe& command, Context& context) {
    if (command.as<AskHint>()) return ask_hint(context);
    hint_.put_away();
    if (const std::optional<game::Board> next = edited(board(), command, context)) work(*next, context);
    if (command.as<Undo>()) in_lesson() ? path_.undo(context) : void(games_.undo(context));
    if (command.as<Redo>()) in_lesson() ? path_.redo(context) : void(games_.redo(context));
    if (command.as<Clear>()) clear(context);

    if (const auto* resized = command.as<Resize>()) resize(resized->n, context);
    if (command.as<ResumeLinkedGame>()) free_play().resume_linked();
    if (command.as<OpenOwnGame>()) {
      free_play().open_own();
      look_.drop();
    }
    apply_to_activity(command, context);
  }

  [[nodiscard]] ModeView view(const Context& context) const override {
    const Preferences look = look_.over(context.preferences);
    const int n = board().size();
    GardenView garden{.board = scene_of(board(), look),
                      .can_clear = board() != (in_lesson() ? board().cleared() : game::Board(n)),
                      .in_linked_game = games_.in_linked_game() && context.environment.can.remember,
                      .has_earlier_linked_game = games_.has_earlier_linked_game(),
                      .look = look,
                      .names_in_links = look_.share_names,
                      .path = path_.view()};
    const bool solved = garden.board.solved;
    if (solved && n < max_board_size) garden.next_size = n == 1 ? first_garden_size : n + 1;
    garden.offer_walks =
        !solved && n >= first_garden_size && static_cast<int>(garden.board.pieces.size()) >= n;

    // Each of these has the last word over those before it.
    std::string status = garden_status(game(), look);
    if (!context.environment.can.play && garden.board.pieces.empty())
      status = cat("An empty ", n, " × ", n, " garden. Open it to play.");
    status = album_.show(board().placement(), context.sheet == SheetId::album, garden).value_or(status);
    if (in_lesson()) status = path_.show(garden.board).value_or(status);
    if (walks_.on && !solved) status = walks_.show(board(), garden);
    if (const game::Hint* hint = hint_.shown(board())) {
      status = hint->text + hint_.advice();
      garden.board.pattern = hint->pattern;
      garden.board.to_lift = hint->lift;
      if (hint->place) garden.board.targets = {*hint->place};
    }
    return {{solved ? Status::Kind::solved : Status::Kind::position, status},
            solved,
            game().can_undo(),
            game().can_redo(),
            std::move(garden)};
  }

  [[nodiscard]] formats::Link link() const override {
    formats::Link link = in_lesson() ? path_.link() : link_to(board().placement());
    if (walks_.on) link.set("walks", 1);
    if (context_ != nullptr) {
      look_.add_shown_to(link, board(), context_->preferences);
      album_.add_to(link, context_->sheet == SheetId::album);
    }
    return link;
  }

  [[nodiscard]] formats::Link address() const override {
    formats::Link link;
    if (size_in_address_) link.set("n", board().size());
    if (games_.in_linked_game()) link = link_to(board().placement());
    if (in_lesson()) link = path_.link();
    if (walks_.on) link.set("walks", 1);
    look_.add_linked_to(link, board());
    return link;
  }

  void enter(Context& context) override {
    context_ = &context;
    if (std::exchange(album_to_open_, false)) context.sheet = SheetId::album;
  }

  [[nodiscard]] std::optional<Placement> placement() const override { return board().placement(); }
  [[nodiscard]] std::vector<Stored*> records() override { return {&games_, &path_, &album_}; }

 private:
  [[nodiscard]] bool in_lesson() const { return path_.lesson() != nullptr; }
  [[nodiscard]] const game::Game& game() const { return in_lesson() ? path_.game() : games_.game(); }
  [[nodiscard]] const game::Board& board() const { return game().board(); }

  /// For a command that starts on another board.
  SavedGames& free_play() {
    path_.leave();
    walks_.on = false;
    return games_;
  }

  std::optional<Error> open_board(const formats::Link& link, Context& context) {
    if (link.get("board")) {
      const Result<Placement> placement = placement_in(link);
      if (!placement) return placement.error();
      games_.open_linked(game::Board(*placement), context);
    } else if (link.get("n")) {
      const Result<int> n = link.number("n", 1, max_board_size, first_garden_size);
      if (!n) return n.error();
      size_in_address_ = true;
      if (!context.environment.can.remember) {
        games_.open_linked(game::Board(*n), context);
      } else {
        games_.play(games_.game().board_of_size(*n), context);
      }
    } else if (!context.environment.can.remember) {
      games_.open_linked(game::Board(first_garden_size), context);
    }
    return std::nullopt;
  }

  void apply_to_activity(const Probe& command, Context& context) {
    if (const auto* look = command.as<SetLook>()) look_.set(look->look, context);
    if (const auto* names = command.as<ShareNames>()) look_.share_names = names->on;
    if (const auto* lesson = command.as<OpenLesson>()) {
      walks_.on = false;
      path_.open(lesson->index);
    }
    if (const auto* walks = command.as<ShowWalks>()) show_walks(walks->on, context);
    if (const auto* walks = command.as<MakeWalks>(); walks != nullptr && walks_.on) {
      work(walks_.after_walks(board(), walks->all), context);
    }
    album_.apply(command, context);
  }

  void show_walks(bool on, Context& context) {
    walks_.on = false;
    if (!on || in_lesson() || is_solved(board().placement())) return;
    const std::string reason = walks_.why_no_plan(board());
    walks_.on = reason.empty();
    if (!walks_.on) context.tell(reason);
  }

  /// A move that the player has worked for. Unlike a pasted board, it can earn a place in the album.
  void work(const game::Board& next, Context& context) {
    const bool queens_moved = next.placement() != board().placement();
    in_lesson() ? path_.play(next, context) : void(games_.play(next, context));
    if (queens_moved) album_.collect(next.placement(), context);
  }

  void resize(int n, Context& context) {
    if (n < 1 || n > max_board_size)
      return context.tell(cat("The size must be from 1 to ", max_board_size, '.'));
    free_play().play(games_.game().board_of_size(n), context);
  }

  /// Rocks are part of the problem, so they go only when there is nothing else left to clear.
  void clear(Context& context) {
    if (in_lesson()) return path_.play(board().cleared(), context);
    if (!free_play().play(board().cleared(), context)) games_.play(game::Board(board().size()), context);
  }

  void ask_hint(Context& context) {
    walks_.on = false;
    const std::optional<game::Board> next =
        hint_.press(board(), path_.lesson(), look_.over(context.preferences));
    if (next) work(*next, context);
  }

  SavedGames games_{"garden", game::Board(first_garden_size),
                    [](const game::Board& board) { return board.placement(); }};
  GuidedPath path_;
  AlbumKeeper album_;
  HintButton hint_;
  WalkGuide walks_;
  LinkedLook look_;
  const Context* context_ = nullptr;  ///< For link(), which shares the look too. App outlives its modes.
  bool size_in_address_ = false;
  bool album_to_open_ = false;
};

}  // namespace

std::unique_ptr<ModeWith<GardenCommand>> make_garden_mode() {
  return std::make_unique<GardenMode>();
}

}  // namespace queens::app
