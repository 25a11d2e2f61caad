#include "app/explore/search.hpp"

#include <algorithm>

#include "app/explore/exhibit.hpp"
#include "queens/solution.hpp"

namespace queens::app {
namespace {

constexpr int first_search_size = 6;
constexpr int first_search_speed = 3;

class SearchExhibit final : public Exhibit {
 public:
  std::optional<Error> open(const formats::Link& link) override {
    KeyReader keys(link);
    const int n = keys.number("n", 1, game::max_trace_size, first_search_size);
    std::optional<game::Trace> other;
    if (n != trace_.size()) other.emplace(n);
    const int end = (other ? *other : trace_).last_step();
    const int first = keys.number("from", 0, end, 0);
    const int last = keys.number("to", first, end, end);
    const int step = keys.number("step", first, last, first);
    const int speed = keys.number("speed", search_speeds.front(), search_speeds.back(), first_search_speed);
    if (keys.error) return keys.error;
    if (other) trace_ = std::move(*other);
    first_ = first;
    last_ = last;
    step_ = step;
    speed_ = speed;
    return std::nullopt;
  }

  void write_subject(formats::Link& link) const override {
    link.set("n", trace_.size());
    set_unless(link, "from", first_, 0);
    set_unless(link, "to", last_, trace_.last_step());
    set_unless(link, "speed", speed_, first_search_speed);
  }
  void write_position(formats::Link& link) const override { set_unless(link, "step", step_, first_); }
  [[nodiscard]] std::string_view dependants(std::string_view key) const override {
    return key == "n" ? "from to step" : "";
  }

  void apply(const Probe& command, Context& context) override {
    if (command.as<TogglePlay>()) playback.toggle(step_, first_, last_, context);
    if (command.as<Clear>()) {
      first_ = 0;
      last_ = trace_.last_step();
    }
  }
  void work(Context& context) override { playback.advance(step_, last_, speed_, context); }

  [[nodiscard]] std::optional<Placement> placement() const override {
    std::vector<int> rows = trace_.at(step_).rows;
    rows.resize(trace_.size(), no_queen);
    return placement_of(rows);
  }

  std::string describe(ExploreView& view) const override {
    const int n = trace_.size();
    const std::vector<int>& found_at = trace_.solution_steps();
    const auto next = std::upper_bound(found_at.begin(), found_at.end(), step_);
    SearchView search{.trace = &trace_,
                      .step = step_,
                      .first_step = first_,
                      .last_step = last_,
                      .speed = speed_,
                      .next_solution_step = next == found_at.end() ? last_ : std::min(*next, last_),
                      .now = trace_.at(step_),
                      .permutations = game::permutation_count(n)};
    const game::TraceStep now = search.now;
    search.permutations_tried = std::min(now.placements, search.permutations);
    search.permutation_solutions = trace_.solutions_among_permutations(search.permutations_tried);
    search.permutation = game::permutation_at(n, std::max(search.permutations_tried - 1, 0));
    view.details = std::move(search);

    view.board.shade_attacked = true;
    if (step_ > 0) view.board.targets = {now.square};
    if (now.kind == game::TraceStep::Kind::reject) {
      view.board.flags[view.board.index(now.square)] |= has_mark;
      view.board.attacks.push_back({now.attacker, now.square});
    }

    // Nobody could read, or hear, a new sentence at every step of a fast show.
    if (playback.playing() && speed_ > first_search_speed) {
      return cat("Searching at ", with_commas(speed_), " steps a second.");
    }
    if (step_ < trace_.last_step()) return game::explain(now, n);
    return cat("The search is over: ", counted(now.solutions, "solution"), " from ",
               counted(now.placements, "placement"), ", against ",
               counted(game::permutation_count(n), "permutation"), '.');
  }

 private:
  game::Trace trace_{first_search_size};
  int first_ = 0;
  int last_ = trace_.last_step();
  int step_ = 0;
  int speed_ = first_search_speed;
};

}  // namespace

std::unique_ptr<Exhibit> make_search_exhibit() {
  return std::make_unique<SearchExhibit>();
}

}  // namespace queens::app
