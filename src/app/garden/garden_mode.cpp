#include "app/board_link.hpp"
#include "app/garden/garden.hpp"
#include "app/garden/status.hpp"
#include "app/mode.hpp"
#include "app/saved_games.hpp"
#include "game/hint.hpp"

namespace queens::app {
namespace {

constexpr int first_garden_size = 4;

class GardenMode final : public Mode {
 public:
  std::optional<Error> open(const formats::Link& link, Context& context) override {
    hint_.reset();
    games_.open_own();
    size_in_address_ = false;
    if (link.get("board")) {
      const Result<Placement> placement = placement_in(link);
      if (!placement) return placement.error();
      games_.open_linked(game::Board(*placement), context);
    } else if (link.get("n")) {
      const Result<int> n = link.number("n", 1, max_board_size, first_garden_size);
      if (!n) return n.error();
      size_in_address_ = true;
      if (context.environment.embed) {
        games_.open_linked(game::Board(*n), context);
      } else {
        games_.play(games_.game().board_of_size(*n), context);
      }
    } else if (context.environment.embed) {
      games_.open_linked(game::Board(first_garden_size), context);
    }
    return std::nullopt;
  }

  void apply(const Command& command, Context& context) override {
    if (command.as<AskHint>()) return ask_hint(context);
    hint_.reset();
    if (const auto* tapped = command.as<Tap>()) tap(tapped->square, context);
    if (const auto* marked = command.as<Mark>()) mark(marked->square, context);
    if (const auto* dragged = command.as<Drag>()) drag(*dragged, context);
    if (const auto* resized = command.as<Resize>()) resize(resized->n, context);
    if (const auto* opened = command.as<OpenInGarden>()) games_.play(game::Board(opened->placement), context);
    if (command.as<Undo>()) games_.undo(context);
    if (command.as<Redo>()) games_.redo(context);
    if (command.as<Clear>()) clear(context);
    if (command.as<OpenOwnGame>()) games_.open_own();
    if (command.as<ResumeLinkedGame>()) games_.resume_linked();
  }

  [[nodiscard]] ModeView view(const Context& context) const override {
    GardenView garden{.board = view_of(board(), context.preferences),
                      .can_clear = !board().occupied().empty(),
                      .in_linked_game = games_.in_linked_game() && !context.environment.embed,
                      .has_earlier_linked_game = games_.has_earlier_linked_game()};
    const int n = board().size();
    if (garden.board.solved && n < max_board_size) garden.next_size = n == 1 ? first_garden_size : n + 1;

    ModeView view{.status = garden_status(games_.game(), context.preferences),
                  .solved = garden.board.solved,
                  .can_undo = games_.game().can_undo(),
                  .can_redo = games_.game().can_redo()};
    if (const game::Hint* hint = shown_hint()) {
      view.status = hint->text;
      garden.board.pattern = hint->pattern;
      garden.board.to_lift = hint->lift;
      if (hint->place) garden.board.targets = {*hint->place};
    }
    view.screen = std::move(garden);
    return view;
  }

  [[nodiscard]] formats::Link link() const override { return link_to(board().placement()); }

  [[nodiscard]] formats::Link address() const override {
    if (games_.in_linked_game()) return link();
    return size_in_address_ ? formats::Link().set("n", board().size()) : formats::Link();
  }

  [[nodiscard]] std::optional<Placement> placement() const override { return board().placement(); }
  [[nodiscard]] std::vector<Stored*> records() override { return {&games_}; }

 private:
  [[nodiscard]] const game::Board& board() const { return games_.board(); }

  /// The hint, unless another tab or an import has changed the board under it.
  [[nodiscard]] const game::Hint* shown_hint() const {
    return hint_ && hinted_ == board().placement() ? &*hint_ : nullptr;
  }

  /// Whether the square can take a piece. Says why not, if a player could wonder.
  bool is_open(Square square, Context& context) const {
    if (!on_board(square, board().size())) return false;
    if (board().at(square).piece != game::Piece::rock) return true;
    context.tell("That is a rock. Nobody can stand on it.");
    return false;
  }

  void tap(Square square, Context& context) {
    if (!is_open(square, context)) return;
    game::Board next = board();
    if (next.at(square).has_queen()) {
      next.set(square, {});
    } else {
      next.place(square);
    }
    games_.play(next, context);
  }

  void mark(Square square, Context& context) {
    if (!is_open(square, context) || board().at(square).has_queen()) return;
    game::Board next = board();
    next.set(square, {next.at(square).piece == game::Piece::mark ? game::Piece::none : game::Piece::mark});
    games_.play(next, context);
  }

  void drag(const Drag& drag, Context& context) {
    if (!on_board(drag.from, board().size()) || !board().at(drag.from).has_queen()) return;
    if (drag.to == drag.from || !is_open(drag.to, context)) return;
    if (board().at(drag.to).has_queen()) return context.tell("That square is taken.");
    game::Board next = board();
    next.set(drag.to, next.at(drag.from));
    next.set(drag.from, {});
    games_.play(next, context);
  }

  void resize(int n, Context& context) {
    if (n < 1 || n > max_board_size)
      return context.tell(cat("The size must be from 1 to ", max_board_size, '.'));
    games_.play(games_.game().board_of_size(n), context);
  }

  /// Rocks are part of the problem, so they go only when there is nothing else left to clear.
  void clear(Context& context) {
    if (!games_.play(board().cleared(), context)) games_.play(game::Board(board().size()), context);
  }

  void ask_hint(Context& context) {
    const game::Hint* shown = shown_hint();
    if (shown != nullptr && (shown->place || !shown->lift.empty())) {
      game::Board next = board();
      for (const Square square : shown->lift) next.set(square, {});
      if (shown->place) next.place(*shown->place);
      hint_.reset();
      games_.play(next, context);
      return;
    }
    game::Cast cast;
    if (!context.preferences.chess_queens) {
      cast.name_at = [&](Square square) { return context.preferences.name_of(board().at(square).person); };
      cast.newcomer = context.preferences.name_of(board().next_person());
    }
    hinted_ = board().placement();
    hint_ = game::next_hint(hinted_, memory_, cast);
    memory_ = hint_->memory;
    if (hint_->kind == game::Hint::Kind::solved) hint_.reset();
  }

  SavedGames games_{"garden", game::Board(first_garden_size),
                    [](const game::Board& board) { return board.placement(); }};
  std::optional<game::Hint> hint_;
  Placement hinted_;
  game::HintMemory memory_;
  bool size_in_address_ = false;
};

}  // namespace

std::unique_ptr<Mode> make_garden_mode() {
  return std::make_unique<GardenMode>();
}

}  // namespace queens::app
