#include <utility>

#include "app/board_link.hpp"
#include "app/mode.hpp"
#include "app/puzzle/draft.hpp"
#include "app/puzzle/orders.hpp"
#include "app/puzzle/puzzle_play.hpp"
#include "game/puzzle/verdict.hpp"
#include "queens/conflicts.hpp"
#include "queens/match.hpp"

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
    // Where nothing is remembered, opening a link again starts its puzzle afresh.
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
      draft_.session.play(game::Board(placement), context);
      return true;
    }
    show_play();
    open_clues(placement, context);
    run_timer(context);
    return true;
  }

  void apply(const BoardCommand& command, Context& context) override {
    play_.times.advance(context.now_ms);
    if (setting_up_) draft_.session.apply(command, context);
    if (playing()) play_.session.apply(command, context);
    settle(context);
  }

  void apply(const PuzzleCommand& command, Context& context) override {
    play_.times.advance(context.now_ms);
    // Each case says whether it answers the question of which puzzle to play, and so closes the sheet.
    const bool chosen = match(
        command,
        [&](const SetPuzzleOptions& set) {
          choose(set.options, context);
          return false;
        },
        [&](UseSecondTool tool) {
          use_second_tool(tool.on);
          return false;
        },
        [&](ResizeDraft size) {
          if (setting_up_ && accept_puzzle_size(size.n, context)) draft_.resize(size.n, context);
          return false;
        },
        [&](NewPuzzle wanted) {
          ask_for_new(wanted, context);
          return true;
        },
        [&](NextPuzzle wanted) {
          go_on(wanted, context);
          return true;
        },
        [&](OpenDailyPuzzle) {
          ask_for_daily(context);
          return true;
        },
        [&](ResumePuzzle resumed) {
          resume(resumed.n, context);
          return true;
        },
        [&](SetUpPuzzle set_up) {
          show_play();
          setting_up_ = set_up.on;
          return true;
        },
        [&](PlayDraft) { return play_draft(context); });
    if (chosen) context.sheet = SheetId::none;
    settle(context);
  }

  void tick(Context& context) override { run_timer(context); }

  void page_seen(bool visible, Context& context) override {
    page_visible_ = visible;
    run_timer(context);
  }

  [[nodiscard]] ModeView view(const Context& context) const override {
    const Preferences look = context.look(ModeId::puzzle);
    PuzzleView puzzle = choices(context);
    ModeView view = setting_up_ ? draft_.view(puzzle, look)
                    : playing() ? play_.view(puzzle, look)
                                : waiting_view(puzzle, look);
    view.screen = std::move(puzzle);
    return view;
  }

  [[nodiscard]] formats::Link link(const Context& /*context*/) const override {
    if (setting_up_) return link_to(draft_.clues());
    return playing() ? link_to(play_.clues()) : formats::Link();
  }

  [[nodiscard]] formats::Link address(const Context& context) const override {
    if (setting_up_) return formats::Link().set("edit", 1);
    return play_.games.in_linked_game() ? link(context) : formats::Link();
  }

  [[nodiscard]] std::optional<Placement> placement() const override {
    if (setting_up_) return draft_.clues();
    return play_.has_puzzle() ? std::optional(play_.games.board().placement()) : std::nullopt;
  }

  [[nodiscard]] std::optional<BoardAsSet> task(const Context& context) const override {
    if (!playing()) return std::nullopt;
    return BoardAsSet{play_.clues(), scene_of(play_.games.board().cleared(), context.look(ModeId::puzzle))};
  }

  [[nodiscard]] bool awaits_board() const override { return request_.has_value(); }

  [[nodiscard]] std::vector<Stored*> records() override {
    return {&play_.games, &play_.settings, &play_.times, &draft_.games};
  }

 private:
  [[nodiscard]] const PuzzleOptions& options() const { return play_.settings.options; }
  [[nodiscard]] bool playing() const { return !setting_up_ && !request_ && play_.has_puzzle(); }

  /// The player's own puzzle of a size, if it is not solved yet.
  [[nodiscard]] std::optional<game::Board> unfinished(int n) const {
    if (!game::is_puzzle_size(n)) return std::nullopt;
    game::Board board = play_.games.own_game().board_of_size(n);
    if (board.occupied().empty() || is_solved(board.placement())) return std::nullopt;
    return board;
  }

  [[nodiscard]] bool has_begun(int n) const {
    const std::optional<game::Board> board = unfinished(n);
    return board && *board != board->cleared();
  }

  /// The parts of the view that are about which puzzle to play next.
  [[nodiscard]] PuzzleView choices(const Context& context) const {
    const int n = options().n;
    PuzzleView puzzle{
        .second_tool = setting_up_ ? draft_.rock_tool : play_.mark_tool,
        .next = {n, game::nearest_level(n, options().level)},
        .options = options(),
        .can_resume_size = unfinished(n) && (play_.games.in_linked_game() || play_.games.board().size() != n),
        .can_resume_own = play_.games.in_linked_game() && context.environment.can.remember};
    for (const game::Level level : game::all_levels) {
      const int best = play_.times.best(n, level);
      if (best != 0) puzzle.best_times[static_cast<std::size_t>(level)] = clock_words(best);
    }
    return puzzle;
  }

  [[nodiscard]] ModeView waiting_view(PuzzleView& puzzle, const Preferences& look) const {
    const game::Board empty(request_ ? request_->order.n : options().n);
    puzzle.board = scene_of(empty, look);
    puzzle.title = say("{n} × {n}", {{"n", empty.size()}});
    puzzle.status = request_ ? PlayStatus(play_status::MakingPuzzle{}) : play_status::NoPuzzle{};
    return {.status = status_of(puzzle.status, empty, look)};
  }

  void use_second_tool(bool on) { play_.mark_tool = draft_.rock_tool = on; }

  /// Leaves the editor, and stops waiting for any puzzle that the worker is making.
  void show_play() {
    request_.reset();
    job_ = {};
    setting_up_ = worker_failed_ = false;
    use_second_tool(false);
    play_.session.put_hint_away();
    draft_.session.put_hint_away();
  }

  std::optional<Error> open_clues(const Placement& clues, Context& context) {
    if (!game::is_puzzle_size(clues.n)) return Error{game::why_not_offered(clues.n, options().level)};
    play_.games.open_linked(game::Board(clues, game::Piece::fixed_queen), context);
    return std::nullopt;
  }

  std::optional<Error> open_request(const formats::Link& link, Context& context) {
    // A seed must not mean different puzzles to visitors with different habits.
    const PuzzleOptions usual = link.get("seed") ? PuzzleOptions{} : options();
    Result<PuzzleRequest> request =
        request_in(link, {usual.n, usual.level, context.fresh_seed()}, context.environment.today);
    if (!request) return request.error();
    const std::optional<game::Board> begun = request->shared ? std::nullopt : unfinished(request->order.n);
    if (begun &&
        (!link.get("level") || game::judge_puzzle(game::clues_of(*begun)).level == request->order.level)) {
      play_.games.play(!context.environment.can.remember ? begun->cleared() : *begun, context);
    } else {
      // A link for another level must not replace a puzzle that the player has begun.
      if (has_begun(request->order.n)) request->shared = true;
      ask_for(*request, context);
    }
    return std::nullopt;
  }

  void choose(const PuzzleOptions& next, Context& context) {
    if (!accept_puzzle_size(next.n, context)) return;
    play_.settings.options = next;
    context.changed(play_.settings);
  }

  void ask_for_new(NewPuzzle wanted, Context& context) {
    if (!game::offers(wanted.n, wanted.level))
      return context.tell(game::why_not_offered(wanted.n, wanted.level));
    ask_for({{wanted.n, wanted.level, context.fresh_seed()}}, context);
  }

  void go_on(NextPuzzle wanted, Context& context) {
    if (!play_.games.in_linked_game() || !has_begun(wanted.n))
      return ask_for_new({wanted.n, wanted.level}, context);
    resume(wanted.n, context);
    context.tell(say("Here is your own puzzle, as you left it."));
  }

  void ask_for_daily(Context& context) {
    const Result<PuzzleRequest> request = daily_request(context.environment.today);
    if (!request) return context.tell(say("This device does not know today's date."));
    ask_for(*request, context);
  }

  void resume(int n, Context& context) {
    show_play();
    play_.games.open_own();
    if (const std::optional<game::Board> board = unfinished(n)) play_.games.play(*board, context);
  }

  /// False if there is no draft that can be played.
  bool play_draft(Context& context) {
    if (!setting_up_ || !draft_.playable()) return false;
    show_play();
    open_clues(draft_.clues(), context);
    return true;
  }

  void ask_for(const PuzzleRequest& request, Context& context) {
    show_play();
    request_ = request;
    job_ =
        order_puzzle(request.order, context, [this](const std::optional<Placement>& clues, Context& later) {
          receive(clues, later);
          run_timer(later);
        });
  }

  void receive(const std::optional<Placement>& clues, Context& context) {
    const PuzzleRequest request = *std::exchange(request_, std::nullopt);
    if (!clues) {
      worker_failed_ = true;
      if (in_view_) context.tell(say("The puzzle could not be made. Press New puzzle to try again."));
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
  std::optional<PuzzleRequest> request_;  ///< What `job_` is making.
  Job job_;
  bool worker_failed_ = false;
  bool setting_up_ = false;
  bool in_view_ = false;
  bool page_visible_ = true;
};

}  // namespace

std::unique_ptr<ModeWith<PuzzleCommand>> make_puzzle_mode() {
  return std::make_unique<PuzzleMode>();
}

}  // namespace queens::app
