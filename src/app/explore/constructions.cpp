#include "app/explore/constructions.hpp"

#include <algorithm>

#include "app/explore/exhibit.hpp"
#include "count/published.hpp"
#include "game/explore/families.hpp"

namespace queens::app {
namespace {

constexpr int first_figure_size = 7;
/// Keeps a link, which names each of them, short enough to share.
constexpr std::size_t max_part_choices = 200;
constexpr int max_choice = 9'999;

std::optional<std::uint64_t> published_solutions(int n) {
  if (n >= static_cast<int>(count::published_counts.size())) return std::nullopt;
  return count::published_counts[n].solutions;
}

/// `parts=0-3,2-5` gives part 0 its third solution and part 2 its fifth.
std::vector<game::PartChoice> read_parts(KeyReader& keys) {
  std::vector<game::PartChoice> parts;
  if (keys.text("parts").empty()) return parts;
  for (const std::string_view pair : split(keys.text("parts"), ',')) {
    const std::vector<std::string_view> numbers = split(pair, '-');
    const int residue = parse_number<int>(numbers.front()).value_or(-1);
    const int choice = parse_number<int>(numbers.back()).value_or(0);
    if (numbers.size() != 2 || residue < 0 || choice < 1 || parts.size() == max_part_choices) {
      keys.fail({cat("The parts must be up to ", max_part_choices,
                     " pairs of a part and its solution, like 0-3,2-5.")});
      break;
    }
    parts.push_back({residue, choice - 1});
  }
  return parts;
}

std::string line_share(int n) {
  const std::uint64_t lines = game::line_count(n);
  if (lines == 0)
    return cat("No line works on ", with_commas(n), ": lines need a size that neither 2 nor 3 divides.");
  const std::optional<std::uint64_t> all = published_solutions(n);
  if (!all) return cat("Lines give ", with_commas(lines), " solutions of this size.");
  return cat("Lines give ", with_commas(lines), " of the ", counted(*all, "solution"),
             " (a published total).");
}

class ConstructionsExhibit final : public Exhibit {
 public:
  std::optional<Error> open(const formats::Link& link) override {
    KeyReader keys(link);
    const int n = keys.number("n", 1, game::max_figure_size, first_figure_size);
    const std::optional<Rule> rule =
        keys.text("rule").empty() ? construction_for(n).rule : rule_named(keys.text("rule"));
    if (!rule) return Error{"The rule must be line, even1, even2, corner or product."};
    game::Recipe recipe{construction_for(n, *rule)};
    Construction& construction = recipe.construction;
    construction.slope = keys.number("a", 0, game::max_figure_size, 2);
    construction.offset = keys.number("b", 0, game::max_figure_size, 0);
    if (*rule == Rule::product) {
      construction.block = keys.number("p", 1, n, construction.block);
      recipe.inner = keys.number("g", 1, max_choice, 1) - 1;
      recipe.outer = keys.number("f", 1, max_choice, 1) - 1;
      recipe.parts = read_parts(keys);
    }
    const int drawn = keys.number("drawn", 0, n, n);
    const int column = keys.number("column", 0, n - 1, -1);
    const int span = keys.number("span", 1, n, n);
    const Square centre{keys.number("x", 0, n - 1, -1), keys.number("y", 0, n - 1, -1)};
    if (keys.error) return keys.error;

    if (recipe != figure_.recipe()) figure_ = game::Figure(std::move(recipe));
    any_rule_ = keys.text("rule").empty();
    drawn_ = drawn;
    column_ = column;
    // Without a centre of its own, the window goes to the queen in focus.
    const int x = centre.x >= 0 ? centre.x : (column >= 0 ? column : n / 2);
    const int y = centre.y >= 0 || !figure_.has_queens() ? centre.y : figure_.row_at(x);
    window_ = game::window_around(n, {x, y}, span);
    return std::nullopt;
  }

  void write_subject(formats::Link& link) const override {
    const game::Recipe& recipe = figure_.recipe();
    link.set("n", size());
    if (!any_rule_) link.set("rule", rule_name(recipe.construction.rule));
    set_unless(link, "a", recipe.construction.slope, 2);
    set_unless(link, "b", recipe.construction.offset, 0);
    set_unless(link, "p", recipe.construction.block, 0);
    set_unless(link, "g", recipe.inner + 1, 1);
    set_unless(link, "f", recipe.outer + 1, 1);
    if (!recipe.parts.empty()) link.set("parts", parts_text(recipe.parts));
  }

  void write_position(formats::Link& link) const override {
    set_unless(link, "drawn", drawn_, size());
    set_unless(link, "column", column_, -1);
    if (window_.span < size())
      link.set("span", window_.span).set("x", window_.centre().x).set("y", window_.centre().y);
  }

  [[nodiscard]] std::string_view dependants(std::string_view key) const override {
    if (key == "n") return "p g f parts drawn column span x y";
    if (key == "rule") return "a b drawn";
    if (key == "p") return "a b g f parts";
    if (key == "f") return "parts";
    if (key == "drawn") return "column";
    return key == "column" ? "drawn x y" : "drawn";
  }

  void apply(const Probe& command, Context& context) override {
    if (command.as<TogglePlay>()) {
      column_ = -1;
      if (figure_.has_queens()) playback.toggle(drawn_, 0, size(), context);
    } else if (const auto* pan = command.as<PanFigure>()) {
      const Square centre = window_.centre();
      window_ = game::window_around(size(), {centre.x + pan->columns, centre.y + pan->rows}, window_.span);
    } else if (const auto* zoom = command.as<ZoomFigure>()) {
      if (zoom->in && window_.span <= game::min_window_span) return;
      Square centre = window_.centre();
      if (zoom->in && figure_.has_queens()) {
        if (column_ >= 0 && window_.holds({column_, figure_.row_at(column_)}))
          centre = {column_, figure_.row_at(column_)};
        centre =
            game::nearest_queen(figure_, window_, zoom->at && window_.holds(*zoom->at) ? *zoom->at : centre);
        column_ = centre.x;
        // Under a wheel or a pinch, the queen stays where it is on the screen.
        if (zoom->at) centre = {(centre.x + window_.centre().x) / 2, (centre.y + window_.centre().y) / 2};
      }
      window_ = game::window_around(size(), centre, zoom->in ? window_.span / 2 : window_.span * 2 + 1);
    } else if (const auto* tap = command.as<Tap>()) {
      if (!on_board(tap->square, size()) || !figure_.has_queens()) return;
      column_ =
          size() <= max_board_size ? tap->square.x : game::nearest_queen(figure_, window_, tap->square).x;
      drawn_ = size();
    } else if (const auto* part = command.as<ChoosePart>()) {
      choose_part(part->choice);
    }
  }

  void work(Context& context) override { playback.advance(drawn_, size(), std::max(2, size() / 5), context); }

  [[nodiscard]] std::optional<Placement> placement() const override {
    if (size() > max_board_size) return std::nullopt;
    Placement placement{.n = size()};
    for (int x = 0; figure_.has_queens() && x < drawn_; ++x)
      placement.queens.push_back({x, figure_.row_at(x)});
    return placement;
  }

  std::string describe(ExploreView& view) const override {
    const int n = size();
    const Construction& construction = figure_.recipe().construction;
    ConstructionsView details{.figure = &figure_, .window = window_, .drawn = drawn_, .column = focus()};
    if (figure_.has_queens()) {
      details.working = cat(figure_.failure() ? figure_.formula() + ". " : "", figure_.arithmetic(focus()),
                            figure_.verified() ? " The whole board passes the permutation test." : "");
    }
    if (construction.rule == Rule::line) details.family = line_share(n);
    if (construction.rule == Rule::product) details.blocks = game::product_blocks(n);
    if (is_product()) {
      details.family = game::describe_family(figure_, published_solutions(n / construction.block));
    }
    if (why_not(construction_for(n, construction.rule))) {
      int next = n;
      while (why_not(construction_for(next, construction.rule))) ++next;
      if (next <= game::max_figure_size) details.working_size = next;
    }
    if (view.placement && !view.placement->queens.empty()) {
      if (focus() < drawn_) view.board.targets = {view.placement->queens[focus()]};
      if (is_product()) {
        show_blocks(view.board, view.placement->queens);
      } else {
        show_line(view.board, view.placement->queens);
      }
    }
    view.board.solved = figure_.verified() && drawn_ == n;
    view.details = std::move(details);

    if (const std::optional<Error>& failure = figure_.failure()) {
      // The share of the lines already says that a size has none.
      return failure->message.substr(0, failure->message.find(" No line"));
    }
    // On a small board the columns come slowly enough for their arithmetic to be read.
    if (drawn_ < n)
      return cat(figure_.formula(), '.', n < 15 && drawn_ > 0 ? ' ' + figure_.arithmetic(focus()) : "");
    if (!figure_.verified()) return "These queens fail the permutation test.";
    return cat("A solution, by ", figure_.formula(), '.');
  }

 private:
  [[nodiscard]] int size() const { return figure_.size(); }
  [[nodiscard]] int focus() const { return column_ >= 0 ? column_ : std::max(drawn_ - 1, 0); }
  [[nodiscard]] bool is_product() const { return !figure_.outer_choices().empty(); }

  static std::string parts_text(const std::vector<game::PartChoice>& parts) {
    std::string text;
    for (const game::PartChoice part : parts)
      text += cat(text.empty() ? "" : ",", part.residue, '-', part.choice + 1);
    return text;
  }

  void choose_part(int choice) {
    if (!is_product() || choice < 0 || choice >= max_choice) return;
    const int residue = focus() % figure_.inner().size();
    std::vector<game::PartChoice> parts = figure_.recipe().parts;
    std::erase_if(parts, [residue](game::PartChoice part) { return part.residue == residue; });
    if (choice != figure_.recipe().outer) parts.push_back({residue, choice});
    follow_up = (Choose{"parts", parts_text(parts)});
  }

  /// Tints each block by the queens in it, and rings those of the part in focus.
  void show_blocks(Scene& board, const std::vector<Square>& queens) const {
    const int p = figure_.inner().size();
    board.heat.resize(board.flags.size());
    for (const Square queen : queens) {
      if (queen.x % p == focus() % p) board.targets.push_back(queen);
      for (int i = 0; i < p * p; ++i) {
        std::uint8_t& heat = board.heat[board.index({queen.x / p * p + i % p, queen.y / p * p + i / p})];
        heat = std::max<int>(heat, 100) + 155 / p;
      }
    }
  }

  /// Joins each queen to the next on her line, which leaves by one edge and comes back by the other.
  void show_line(Scene& board, const std::vector<Square>& queens) const {
    const Construction& construction = figure_.recipe().construction;
    const int wrap = construction.rule == Rule::corner ? board.n - 1 : board.n;
    int slope = construction.rule == Rule::line ? construction.slope % wrap : 2;
    // Going down meets the same queens, and wraps less often.
    if (slope > (wrap + 1) / 2) slope -= wrap;
    for (const Square queen : queens) {
      const std::size_t next = queen.x + 1;
      if (next == queens.size() || queens[next].y != (queen.y + slope + wrap) % wrap) continue;
      const auto middle = [](int index) { return static_cast<float>(index) + 0.5F; };
      scene::Thread thread{middle(queen.x), middle(queen.y), middle(queen.x + 1), middle(queens[next].y)};
      if (queens[next].y != queen.y + slope) {
        const auto exit = static_cast<float>(slope > 0 ? wrap : 0);
        const float x = thread.x0 + (exit - thread.y0) / static_cast<float>(slope);
        board.threads.push_back({thread.x0, thread.y0, x, exit});
        thread = {x, static_cast<float>(wrap) - exit, thread.x1, thread.y1};
      }
      board.threads.push_back(thread);
    }
  }

  game::Figure figure_{{construction_for(first_figure_size)}};
  bool any_rule_ = true;  ///< Until a rule is chosen, each size gets one that works.
  game::Window window_{{}, first_figure_size};
  int drawn_ = first_figure_size;
  int column_ = -1;  ///< Unless one is chosen, the focus is on the last that is drawn.
};

}  // namespace

std::unique_ptr<Exhibit> make_constructions_exhibit() {
  return std::make_unique<ConstructionsExhibit>();
}

}  // namespace queens::app
