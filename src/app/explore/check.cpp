#include "app/explore/check.hpp"

#include <algorithm>

#include "app/board_link.hpp"
#include "app/explore/exhibit.hpp"
#include "formats/board_text.hpp"
#include "game/explore/heat_map.hpp"
#include "queens/solution.hpp"

namespace queens::app {
namespace {

std::string_view diagonal_key(Line line) {
  return line == Line::falling_diagonal ? "added" : "subtracted";
}

std::string clash_words(const Attack& attack) {
  const int number = line_number(attack.line, attack.first);
  if (attack.line == Line::column) return cat("Column ", number, " has more than one queen.");
  const std::string both = cat("Columns ", attack.first.x, " and ", attack.second.x);
  if (attack.line == Line::row) return cat(both, " share row ", number, '.');
  return cat(both, attack.line == Line::falling_diagonal ? " both add to " : " both subtract to ", number,
             '.');
}

class CheckExhibit final : public Exhibit {
 public:
  std::optional<Error> open(const formats::Link& link) override {
    KeyReader keys(link);
    Placement board{.n = keys.number("n", 1, max_board_size, 0)};
    if (!keys.text("board").empty()) {
      const Result<Placement> read = placement_in(link);
      if (!read) return read.error();
      board = *read;
    } else if (board.n == 0) {
      board = first_board();
    }
    std::optional<Diagonal> chosen;
    for (const Line line : {Line::falling_diagonal, Line::rising_diagonal}) {
      const int least = line == Line::falling_diagonal ? 0 : 1 - board.n;
      const int number = keys.number(diagonal_key(line), least, least + 2 * board.n - 2, least - 1);
      if (number >= least) chosen = Diagonal{line, number};
    }
    const bool heat = keys.flag("heat");
    if (keys.error) return keys.error;
    set_board(board);
    chosen_ = chosen;
    heat_ = heat;
    return std::nullopt;
  }

  void write_subject(formats::Link& link) const override {
    link.set("board", link_text(board_));
    set_unless(link, "heat", heat_ ? 1 : 0, 0);
  }
  void write_position(formats::Link& link) const override {
    if (chosen_) link.set(diagonal_key(chosen_->line), chosen_->number);
  }
  [[nodiscard]] std::string_view dependants(std::string_view key) const override {
    return key == "n" ? "board added subtracted" : "added subtracted";
  }

  void apply(const Probe& command, Context& context) override {
    if (const auto* tap = command.as<Tap>()) {
      if (!on_board(tap->square, board_.n)) return;
      Placement next = board_;
      const bool lifted = std::erase(next.queens, tap->square) + std::erase(next.rocks, tap->square) > 0;
      set_board(lifted ? next : with_queen_at(tap->square));
    } else if (const auto* drag = command.as<Drag>()) {
      drag_queen(drag->from, drag->to);
    } else if (command.as<Clear>()) {
      set_board({.n = board_.n});
    } else if (const auto* typed = command.as<TypeBoard>()) {
      const Result<formats::BoardText> read = formats::read_board(typed->text);
      if (!read) return context.tell(read.error().message);
      set_board(read->placement);
      if (!read->note.empty()) context.tell(cat(verdict(), ' ', read->note));
    } else if (command.as<NextDiagonal>()) {
      light_next_diagonal();
    }
  }

  void work(Context& context) override {
    while (wants_heat() && board_.n <= SliceJobs::max_inline_size) {
      heat_map_.add(game::HeatMap::slice(board_, heat_map_.slices()));
    }
    if (!wants_heat()) return jobs_.want_nothing();
    jobs_.want("heat", link_text(board_), heat_map_.slices(), context);
  }

  void observe(const Probe& command, Context& context) override {
    const std::string* slice = jobs_.reply_in(command);
    if (slice != nullptr && !heat_map_.add(*slice)) jobs_.fail();
    work(context);
  }

  [[nodiscard]] std::optional<Placement> placement() const override { return board_; }

  std::string describe(ExploreView& view) const override {
    CheckView check{.text = formats::write_board(board_),
                    .table = permutation_table(board_),
                    .diagonal = chosen_,
                    .heat = heat_};
    for (const Attack& clash : attacking_pairs(board_, max_board_size)) {
      if (check.diagonal || clash.line == Line::row || clash.line == Line::column) continue;
      check.diagonal = Diagonal{clash.line, line_number(clash.line, clash.first)};
    }
    view.board.notes.resize(view.board.flags.size());
    check.caption = check.diagonal ? light_up(*check.diagonal, view.board)
                                   : "Each number in Added or Subtracted names a diagonal.";
    if (heat_) check.caption = paint_heat(view.board);
    view.details = std::move(check);
    return chosen_ ? queens_on(*chosen_) : verdict();
  }

 private:
  [[nodiscard]] std::string verdict() const {
    if (is_solved(board_)) return "A solution: no number repeats in any row of the table.";
    const std::vector<Attack> clashes = attacking_pairs(board_, max_board_size);
    if (board_.queens.empty()) return "Tap a square to place a queen, and her numbers appear in the table.";
    if (clashes.empty()) {
      const int missing = board_.n - static_cast<int>(board_.queens.size());
      return cat("No number repeats so far, with ", counted(missing, "column"), " to fill.");
    }
    std::string status = cat("Not a solution. ", clash_words(clashes[0]));
    const std::uint64_t others = count_attacking_pairs(board_) - 1;
    if (others == 1) status += cat(' ', clash_words(clashes[1]));
    if (others > 1) status += cat(' ', others, " more pairs attack.");
    return status;
  }

  [[nodiscard]] std::string queens_on(Diagonal diagonal) const {
    std::vector<std::string> columns;
    for (const Square queen : board_.queens) {
      if (line_number(diagonal.line, queen) == diagonal.number) columns.push_back(cat(queen.x));
    }
    const std::string line = cat(diagonal.line == Line::falling_diagonal ? "Added " : "Subtracted ",
                                 diagonal.number, " is a diagonal");
    if (columns.empty()) return line + " with no queen.";
    return cat(line,
               columns.size() == 1 ? " with only the queen of column " : " shared by the queens of columns ",
               listed(columns), '.');
  }

  void light_next_diagonal() {
    std::vector<Diagonal> all;
    for (const Line line : {Line::falling_diagonal, Line::rising_diagonal}) {
      for (const Square queen : board_.queens) {
        const Diagonal diagonal{line, line_number(line, queen)};
        if (std::find(all.begin(), all.end(), diagonal) == all.end()) all.push_back(diagonal);
      }
    }
    const auto next = chosen_ ? std::find(all.begin(), all.end(), chosen_) - all.begin() + 1 : 0;
    chosen_ = next < std::ssize(all) ? std::optional(all[next]) : std::nullopt;
  }

  /// It has been printed as a solution, and the table shows at a glance that it is none.
  static Placement first_board() { return placement_of(std::vector{5, 2, 4, 6, 3, 0, 7, 1}); }

  [[nodiscard]] bool wants_heat() const {
    return heat_ && board_.n <= game::max_survey_size && !heat_map_.complete();
  }

  void set_board(Placement board) {
    std::sort(board.queens.begin(), board.queens.end());
    if (board == board_) return;
    board_ = std::move(board);
    chosen_.reset();
    heat_map_ = game::HeatMap(board_.n);
  }

  /// Moves the column's queen there. The queen that held that row takes the old one, so that a permutation
  /// stays a permutation.
  [[nodiscard]] Placement with_queen_at(Square square) const {
    Placement next = board_;
    std::optional<int> old_row;
    for (const Square queen : next.queens) {
      if (queen.x == square.x) old_row = queen.y;
    }
    std::erase_if(next.queens, [square](Square queen) { return queen.x == square.x; });
    const auto holder = std::find_if(next.queens.begin(), next.queens.end(),
                                     [square](Square queen) { return queen.y == square.y; });
    if (old_row && holder != next.queens.end()) {
      const Square swapped{holder->x, *old_row};
      next.queens.erase(holder);
      std::erase(next.queens, swapped);
      std::erase(next.rocks, swapped);
      next.queens.push_back(swapped);
    }
    std::erase(next.rocks, square);
    next.queens.push_back(square);
    return next;
  }

  void drag_queen(Square from, Square to) {
    const auto& queens = board_.queens;
    if (!on_board(to, board_.n) || std::find(queens.begin(), queens.end(), from) == queens.end()) return;
    Placement next = with_queen_at(to);
    // Dragged to an empty column, she leaves her own.
    if (next.queens.size() > queens.size()) std::erase(next.queens, from);
    set_board(next);
  }

  [[nodiscard]] std::string light_up(Diagonal diagonal, Scene& board) const {
    for (int index = 0; index < board.n * board.n; ++index) {
      if (line_number(diagonal.line, {index % board.n, index / board.n}) != diagonal.number) continue;
      board.flags[index] |= is_highlighted;
      if (!heat_) board.notes[index] = cat(diagonal.number);
    }
    return cat("On the lit diagonal, row ", diagonal.line == Line::falling_diagonal ? "+" : "−",
               " column is always ", diagonal.number, '.');
  }

  [[nodiscard]] std::string paint_heat(Scene& board) const {
    if (board.n > game::max_survey_size)
      return cat("The heat map goes up to size ", game::max_survey_size, '.');
    if (!heat_map_.complete()) {
      return jobs_.failed() ? "The count failed. Switch the heat map off and on to try again."
                            : cat("Counting the solutions: ", 100 * heat_map_.slices() / board.n, '%');
    }
    const auto free_count = [&](int index) {
      return (board.flags[index] & has_queen) != 0 ? 0 : heat_map_.at({index % board.n, index / board.n});
    };
    int hottest = 1;
    for (int index = 0; index < board.n * board.n; ++index) hottest = std::max(hottest, free_count(index));
    for (int index = 0; index < board.n * board.n; ++index) {
      board.heat.push_back(static_cast<std::uint8_t>(255 * free_count(index) / hottest));
      if (free_count(index) > 0) board.notes[index] = cat(free_count(index));
    }
    const int total = heat_map_.solutions();
    if (total == 0) return "No solution is left to count. Tap a queen to lift it, or clear the board.";
    return cat(counted(total, "solution"), board_.queens.empty() ? " in all" : " with these queens",
               ". The stronger its colour, the more of them use a square.");
  }

  Placement board_ = first_board();
  std::optional<Diagonal> chosen_;
  bool heat_ = false;
  game::HeatMap heat_map_{board_.n};
  SliceJobs jobs_;
};

}  // namespace

std::unique_ptr<Exhibit> make_check_exhibit() {
  return std::make_unique<CheckExhibit>();
}

}  // namespace queens::app
