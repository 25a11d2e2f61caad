#include <algorithm>
#include <utility>

#include "app/board_link.hpp"
#include "app/mode.hpp"
#include "app/puzzle/draft.hpp"
#include "app/puzzle/orders.hpp"
#include "app/puzzle/play.hpp"
#include "game/puzzle/verdict.hpp"
#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

/// Decides what is on the screen: a puzzle in play, one being set up, or one that the worker is making.
class PuzzleMode final : public ModeWith<PuzzleCommand> {
 public:
  std::optional<Error> open(const formats::Link& link, Context& context) override {
    show_play();
    play_.games.open_own();
    if (link.get("board")) {
      const Result<Placement> clues = placement_in(link);
      return clues ? open_clues(*clues, context) : clues.error();
    }
    setting_up_ = link.get("edit").has_value();
    if (link.get("daily") || link.get("n") || link.get("level") || link.get("seed")) {
      return open_request(link, context);
    }
    // Nothing is saved in an embed, so this is its host asking for a reset.
    if (!context.environment.can.remember) play_.games.play(play_.games.board().cleared(), context);
    return std::nullopt;
  }

  void enter(Context& context) override {
    in_view_ = true;
    settle(context);
  }

  void leave(Context& context) override {
    in_view_ = false;
    run_timer(context);
  }

  bool take_board(const Placement& placement, Context& context) override {
    if (!game::is_puzzle_size(placement.n)) return false;
    if (setting_up_) {
      draft_.replace(placement, context);
      return true;
    }
    show_play();
    open_clues(placement, context);
    run_timer(context);
    return true;
  }

  void apply(const BoardCommand& command, Context& context) override { probe(command, context); }
  void apply(const PuzzleCommand& command, Context& context) override { probe(command, context); }

  void probe(const Probe& command, Context& context) {
    play_.times.advance(context.now_ms);
    if (const auto* set = command.as<SetPuzzleOptions>()) {
      choose(set->options, context);
    } else if (const auto* tool = command.as<UseSecondTool>()) {
      second_tool_ = tool->on;
    } else if (change_puzzle(command, context)) {
      context.sheet = SheetId::none;
    } else if (setting_up_) {
      draft_.apply(command, second_tool_, context);
    } else if (playing()) {
      play_.apply(command, second_tool_, context);
    }
    settle(context);
  }

  void observe(const Probe& command, Context& context) override {
    const auto* done = command.as<JobDone>();
    const auto* failed = command.as<JobFailed>();
    if (request_ && done != nullptr && done->id == job_) receive(delivered_puzzle(done->reply), context);
    if (request_ && failed != nullptr && failed->id == job_) receive(std::nullopt, context);
    if (const auto* page = command.as<Visible>()) page_visible_ = page->visible;
    run_timer(context);
  }

  [[nodiscard]] ModeView view(const Context& context) const override {
    // Puzzles speak of queens: the garden's people come and go, but a clue must stay where it is.
    Preferences preferences = static_cast<const Preferences&>(context.preferences);
    preferences.chess_queens = true;
    preferences.turn = 0;  // Turning is for people who stand round a real garden.

    PuzzleView puzzle = choices(context);
    ModeView view;
    if (setting_up_) {
      view = draft_.view(puzzle, preferences);
    } else if (playing()) {
      view = play_.view(puzzle, preferences);
    } else {
      const int n = request_ ? request_->order.n : options().n;
      puzzle.board = scene_of(game::Board(n), preferences);
      puzzle.title = cat(n, " × ", n);
      view.status.words = request_ ? "Making a puzzle…" : "Press New puzzle to begin.";
    }
    view.screen = std::move(puzzle);
    return view;
  }

  [[nodiscard]] formats::Link link() const override {
    if (setting_up_) return link_to(draft_.clues());
    return playing() ? link_to(play_.clues()) : formats::Link();
  }

  [[nodiscard]] formats::Link address() const override {
    if (setting_up_) return formats::Link().set("edit", 1);
    return play_.games.in_linked_game() ? link() : formats::Link();
  }

  [[nodiscard]] std::optional<Placement> placement() const override {
    if (setting_up_) return draft_.clues();
    return play_.has_puzzle() ? std::optional(play_.games.board().placement()) : std::nullopt;
  }

  [[nodiscard]] std::vector<Stored*> records() override {
    return {&play_.games, &play_.settings, &play_.times, draft_.record()};
  }

 private:
  [[nodiscard]] const PuzzleOptions& options() const { return play_.settings.options; }
  [[nodiscard]] bool playing() const { return !setting_up_ && !request_ && play_.has_puzzle(); }

  /// The player's own puzzle of a size, if it is not solved yet and their own game is the one in play.
  [[nodiscard]] std::optional<game::Board> unfinished(int n) const {
    if (!game::is_puzzle_size(n) || play_.games.in_linked_game()) return std::nullopt;
    game::Board board = play_.games.game().board_of_size(n);
    if (board.occupied().empty() || is_solved(board.placement())) return std::nullopt;
    return board;
  }

  /// The parts of the view that are about which puzzle to play next.
  [[nodiscard]] PuzzleView choices(const Context& context) const {
    const int n = options().n;
    PuzzleView puzzle{.second_tool = second_tool_,
                      .next = {n, game::nearest_level(n, options().level)},
                      .options = options(),
                      .can_resume_size = unfinished(n) && play_.games.board().size() != n,
                      .can_resume_own = play_.games.in_linked_game() && context.environment.can.remember};
    for (const game::Level level : game::all_levels) {
      const int best = play_.times.best(n, level);
      if (best != 0) puzzle.best_times[static_cast<std::size_t>(level)] = clock_words(best);
    }
    return puzzle;
  }

  /// Leaves whatever else was going on, the answer to a request included.
  void show_play() {
    request_.reset();
    setting_up_ = second_tool_ = worker_failed_ = false;
    play_.forget_hint();
  }

  std::optional<Error> open_clues(const Placement& clues, Context& context) {
    if (!game::is_puzzle_size(clues.n)) return Error{game::why_not_offered(clues.n, options().level)};
    play_.games.open_linked(game::Board(clues, game::Piece::fixed_queen), context);
    return std::nullopt;
  }

  std::optional<Error> open_request(const formats::Link& link, Context& context) {
    // A seed must not mean different puzzles to visitors with different habits.
    const PuzzleOptions usual = link.get("seed") ? PuzzleOptions{} : options();
    const Result<PuzzleRequest> request =
        request_in(link, {usual.n, usual.level, context.fresh_seed()}, context.environment.today);
    if (!request) return request.error();
    const std::optional<game::Board> begun = request->shared ? std::nullopt : unfinished(request->order.n);
    if (begun &&
        (!link.get("level") || game::judge_puzzle(game::clues_of(*begun)).level == request->order.level)) {
      play_.games.play(!context.environment.can.remember ? begun->cleared() : *begun, context);
    } else {
      ask_for(*request, context);
    }
    return std::nullopt;
  }

  void choose(PuzzleOptions next, Context& context) {
    next.n = std::clamp(next.n, game::min_puzzle_size, game::max_puzzle_size);
    play_.settings.options = next;
    context.changed(play_.settings);
  }

  /// Returns whether the command was one of those that put another puzzle on the screen.
  bool change_puzzle(const Probe& command, Context& context) {
    if (const auto* wanted = command.as<NewPuzzle>()) {
      if (game::offers(wanted->n, wanted->level)) {
        ask_for({{wanted->n, wanted->level, context.fresh_seed()}}, context);
      } else {
        context.tell(game::why_not_offered(wanted->n, wanted->level));
      }
    } else if (command.as<OpenDailyPuzzle>()) {
      if (const Result<PuzzleRequest> request = daily_request(context.environment.today)) {
        ask_for(*request, context);
      } else {
        context.tell("This device does not know today's date.");
      }
    } else if (const auto* resume = command.as<ResumePuzzle>()) {
      show_play();
      play_.games.open_own();
      if (const std::optional<game::Board> board = unfinished(resume->n)) play_.games.play(*board, context);
    } else if (const auto* set_up = command.as<SetUpPuzzle>()) {
      show_play();
      setting_up_ = set_up->on;
    } else if (command.as<PlayDraft>() && setting_up_ && draft_.playable()) {
      show_play();
      open_clues(draft_.clues(), context);
    } else {
      return false;
    }
    return true;
  }

  void ask_for(const PuzzleRequest& request, Context& context) {
    show_play();
    request_ = request;
    job_ = order_puzzle(request.order, context);
  }

  void receive(const std::optional<Placement>& clues, Context& context) {
    const PuzzleRequest request = *std::exchange(request_, std::nullopt);
    if (!clues) {
      worker_failed_ = true;
      if (in_view_) context.tell("The puzzle could not be made. Check your connection, then try again.");
      return;
    }
    const std::uint32_t id = puzzle_id(*clues);
    if (!request.shared || play_.times.find(id) == nullptr) play_.times.begin(id, context);
    if (request.shared) {
      open_clues(*clues, context);
    } else {
      play_.games.open_own();
      play_.games.play(game::Board(*clues, game::Piece::fixed_queen), context);
    }
    if (request.daily_date.empty()) return;
    play_.settings.daily_date = request.daily_date;
    play_.settings.daily_id = id;
    context.changed(play_.settings);
  }

  /// Sees to it that there is a puzzle to play, and that the timer runs just when it should.
  void settle(Context& context) {
    if (!setting_up_ && !request_ && !worker_failed_ && !play_.has_puzzle()) {
      ask_for({{options().n, game::nearest_level(options().n, options().level), context.fresh_seed()}},
              context);
    }
    run_timer(context);
  }

  void run_timer(Context& context) {
    const bool runs = options().timer && in_view_ && page_visible_ && playing() &&
                      !is_solved(play_.games.board().placement());
    play_.times.run(runs ? std::optional(puzzle_id(play_.clues())) : std::nullopt, context);
  }

  PuzzlePlay play_;
  PuzzleDraft draft_;
  std::optional<PuzzleRequest> request_;  ///< What job `job_` is making.
  int job_ = 0;
  bool worker_failed_ = false;
  bool setting_up_ = false;
  bool second_tool_ = false;
  bool in_view_ = false;
  bool page_visible_ = true;
};

}  // namespace

std::unique_ptr<ModeWith<PuzzleCommand>> make_puzzle_mode() {
  return std::make_unique<PuzzleMode>();
}

}  // namespace queens::app
