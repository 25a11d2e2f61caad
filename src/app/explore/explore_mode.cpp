#include <algorithm>
#include <array>
#include <utility>

#include "app/explore/exhibit.hpp"
#include "app/mode.hpp"
#include "queens/conflicts.hpp"

namespace queens::app {
namespace {

/// The value of `view=` for each ExhibitId.
constexpr std::array<std::string_view, 4> exhibit_names{"check", "constructions", "solutions", "search"};
constexpr std::size_t max_explore_history = 500;

class ExploreMode final : public ModeWith<ExploreCommand>, public Stored {
 public:
  std::optional<Error> open(const formats::Link& link, Context& /*context*/) override {
    // A link that names only the mode goes on from last time.
    if (resume_ && link == formats::Link().set("mode", "explore")) return std::nullopt;
    resume_ = false;
    std::optional<Error> error = show(link);
    // The first link is where the history starts.
    if (!entered_) {
      history_ = {this->link()};
      subject_ = this->link(false);
    }
    remember();
    return error;
  }

  void enter(Context& context) override {
    if (resume_) {
      resume_ = false;
      if (const std::optional<Error> error = open(saved_, context)) context.tell(error->message);
    }
    entered_ = true;
    settle(context);
  }

  void leave(Context& /*context*/) override { exhibit().playback.pause(); }

  bool take_board(const Placement& placement, Context& context) override {
    const bool finds = id_ == ExhibitId::solutions && is_solved(placement);
    if (!finds) apply(ShowExhibit{ExhibitId::check}, context);
    apply(Choose{"board", link_text(placement)}, context);
    return true;
  }

  void apply(const BoardCommand& command, Context& context) override { probe(command, context); }
  void apply(const ExploreCommand& command, Context& context) override { probe(command, context); }

  void probe(const Probe& command, Context& context) {
    if (const auto* choice = command.as<Choose>()) {
      choose(*choice, context);
    } else if (const auto* next = command.as<ShowExhibit>()) {
      exhibit().playback.pause();
      id_ = next->exhibit;
    } else if (command.as<Undo>()) {
      remember();
      if (at_ > 0) travel_to(at_ - 1);
    } else if (command.as<Redo>()) {
      if (at_ + 1 < history_.size()) travel_to(at_ + 1);
    } else {
      exhibit().apply(command, context);
      if (const auto then = std::exchange(exhibit().follow_up, std::nullopt)) choose(*then, context);
    }
    settle(context);
    save(context);
  }

  void observe(const Probe& command, Context& context) override {
    for (const std::unique_ptr<Exhibit>& each : exhibits_) each->observe(command, context);
    if (!exhibit().playback.playing()) return;
    const auto* page = command.as<Visible>();
    if (page != nullptr && !page->visible) exhibit().playback.pause();
    settle(context);
    save(context);
  }

  [[nodiscard]] ModeView view(const Context& /*context*/) const override {
    ExploreView view{.exhibit = id_, .placement = placement(), .playing = exhibit().playback.playing()};
    if (view.placement) {
      Preferences plain;
      plain.chess_queens = true;
      view.board = scene_of(game::Board(*view.placement), plain);
    }
    std::string status = exhibit().describe(view);
    // The flag would also start a celebration, which is for a board that the player has solved.
    const bool solved = std::exchange(view.board.solved, false);
    return {.status = {.words = std::move(status)},
            .solved = solved,
            .can_undo = at_ > 0,
            .can_redo = at_ + 1 < history_.size(),
            .screen = std::move(view)};
  }

  [[nodiscard]] formats::Link link() const override { return link(true); }
  /// It stands still during a show, since browsers ration changes of address.
  [[nodiscard]] formats::Link address() const override { return history_[at_]; }
  [[nodiscard]] std::optional<Placement> placement() const override { return exhibit().placement(); }

  std::vector<Stored*> records() override { return {this}; }
  [[nodiscard]] std::string_view key() const override { return "explore"; }
  void write(formats::RecordWriter& out) const override { out.line("link", {saved_.write()}); }
  std::optional<Error> read(const formats::Record& record) override {
    const formats::RecordLine& line = record.line("link");
    const Result<formats::Link> link = formats::Link::read(line.word(0));
    if (!link || line.words.size() != 1) return line.damaged();
    // It is opened only when Explore comes into view, since it may ask for a million queens.
    saved_ = *link;
    resume_ = true;
    return std::nullopt;
  }

 private:
  [[nodiscard]] Exhibit& exhibit() const { return *exhibits_[static_cast<std::size_t>(id_)]; }

  [[nodiscard]] formats::Link link(bool with_position) const {
    formats::Link link = formats::Link().set("view", exhibit_names[static_cast<std::size_t>(id_)]);
    exhibit().write_subject(link);
    if (with_position) exhibit().write_position(link);
    return link;
  }

  std::optional<Error> show(const formats::Link& link) {
    const auto name =
        std::find(exhibit_names.begin(), exhibit_names.end(), link.get("view").value_or("check"));
    if (name == exhibit_names.end())
      return Error{"Its view must be check, constructions, solutions or search."};
    exhibit().playback.pause();
    id_ = static_cast<ExhibitId>(name - exhibit_names.begin());
    return exhibit().open(link);
  }

  void choose(const Choose& choice, Context& context) {
    formats::Link next = link();
    for (const std::string_view key : split(exhibit().dependants(choice.key), ' ')) next.set(key, "");
    if (choice.key != "speed") exhibit().playback.pause();
    if (const std::optional<Error> error = exhibit().open(next.set(choice.key, choice.value))) {
      context.tell(error->message);
    }
  }

  void travel_to(std::size_t at) {
    at_ = at;
    moving_ = false;
    [[maybe_unused]] const std::optional<Error> error = show(history_[at]);
    assert(!error);
    subject_ = link(false);
  }

  void settle(Context& context) {
    exhibit().work(context);
    if (!exhibit().playback.playing()) remember();
  }

  void save(Context& context) {
    resume_ = false;
    if (saved_ == history_[at_]) return;
    saved_ = history_[at_];
    context.changed(*this);
  }

  /// Adds the state to the history. A run of scrubbing or panning is one entry.
  void remember() {
    formats::Link now = link();
    if (now == history_[at_]) return;
    formats::Link subject = link(false);
    const bool moving = subject == subject_;
    subject_ = std::move(subject);
    history_.resize(moving && moving_ ? at_ : at_ + 1);
    if (history_.size() == max_explore_history) history_.erase(history_.begin());
    at_ = history_.size();
    history_.push_back(std::move(now));
    moving_ = moving;
  }

  std::array<std::unique_ptr<Exhibit>, 4> exhibits_{make_check_exhibit(), make_constructions_exhibit(),
                                                    make_solutions_exhibit(), make_search_exhibit()};
  ExhibitId id_ = ExhibitId::check;
  std::vector<formats::Link> history_{link()};
  std::size_t at_ = 0;
  formats::Link subject_ = link(false);  ///< Of the history's present entry.
  bool moving_ = false;                  ///< Whether that entry only changed the position.
  bool entered_ = false;
  formats::Link saved_;  ///< Where the visitor last was by their own doing.
  bool resume_ = false;  ///< Whether that is still to be opened.
};

}  // namespace

std::unique_ptr<ModeWith<ExploreCommand>> make_explore_mode() {
  return std::make_unique<ExploreMode>();
}

}  // namespace queens::app
