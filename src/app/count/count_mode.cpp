#include <algorithm>
#include <utility>

#include "app/count/count.hpp"
#include "app/count/counts.hpp"
#include "app/count/words.hpp"
#include "app/mode.hpp"

namespace queens::app {
namespace {

/// Millions of solutions, and still no wait on a phone.
constexpr int first_count_n = 16;

std::string count_range_words() {
  return cat("n runs from 0 to ", last_table_n, " in the table, and the page counts up to ",
             count::max_page_n, '.');
}

class CountMode final : public ModeWith<CountCommand> {
 public:
  std::optional<Error> open(const formats::Link& link, Context& context) override {
    const Result<int> n = link.number("n", 0, last_table_n, chosen());
    const Result<int> workers = link.number("workers", 1, max_count_workers, 0);
    plot_ = link.get("view") == "plot";
    if (!n) return Error{count_range_words()};
    choose(*n);
    if (!workers) return workers.error();
    counts_.want_workers(*workers, context);
    return std::nullopt;
  }

  void enter(Context& context) override {
    in_view_ = true;
    n_ = chosen();
    // A count that nobody paused goes on after a reload.
    if (counts_.run() == nullptr && counts_.left_running() == n_ && !count_refusal(*n_, context.environment))
      start(true, context);
  }

  void leave(Context& /*context*/) override { in_view_ = false; }

  void apply(const BoardCommand& command, Context& context) override { probe(command, context); }
  void apply(const CountCommand& command, Context& context) override { probe(command, context); }

  void probe(const Probe& command, Context& context) {
    if (const auto* choice = command.as<ChooseCount>()) {
      if (choice->n < 0 || choice->n > last_table_n) return context.tell(count_range_words());
      choose(choice->n);
    } else if (const auto* order = command.as<StartCount>()) {
      start(order->confirmed, context);
    } else if (command.as<PauseCount>()) {
      counts_.pause(context);
    } else if (command.as<CancelCount>() && counts_.unfinished(chosen()) != nullptr) {
      cancelled_ = counts_.cancel(chosen(), context);
      remark_ = cat("The count of n = ", chosen(), " is cancelled.");
    } else if (command.as<Undo>() && can_undo()) {
      choose(cancelled_->tally.plan().task().n);
      counts_.bring_back(*std::exchange(cancelled_, std::nullopt), context);
    } else if (const auto* crew = command.as<SetCountWorkers>()) {
      const int most = most_count_workers(chosen(), context.environment);
      if (crew->workers >= 1 && crew->workers <= most) return counts_.want_workers(crew->workers, context);
      context.tell(cat("This device has room for ", most > 1 ? "1 to " : "", counted(most, "worker"), '.'));
    } else if (const auto* show = command.as<ShowCountPlot>()) {
      plot_ = show->plot;
    }
  }

  void observe(const Probe& command, Context& context) override {
    std::optional<Counts::Ending> ending = counts_.observe(command, in_view_, context);
    if (!ending) return;
    // The status must tell how it ended, whatever was being looked at.
    choose(ending->n);
    remark_ = std::move(ending->trouble);
    if (in_view_) context.drop_notice();
    if (context.sheet == SheetId::long_count) context.sheet = SheetId::none;
  }

  [[nodiscard]] ModeView view(const Context& context) const override {
    const Environment& device = context.environment;
    const int n = chosen();
    CountView screen{.n = n,
                     .plot = plot_,
                     .phase = phase(device),
                     .progress_words = count_progress_words(n, counts_),
                     .workers = crew_for(n, counts_.wanted_workers(), device).workers,
                     .most_workers = most_count_workers(n, device)};
    for (int row = 0; row <= last_table_n; ++row) screen.rows[row] = count_row(row, counts_);
    const UnfinishedCount* begun = counts_.unfinished(n);
    if (begun != nullptr) screen.progress = static_cast<float>(begun->tally.progress());
    if (screen.phase == CountPhase::ready) screen.warning = long_count_warning(n, counts_, device);

    // Another tab may since have finished the count that the remark is about.
    const bool remark_holds = !remark_.empty() && (begun != nullptr || cancelled_);
    return {.status = {.words = remark_holds ? remark_ : count_status(n, counts_, device)},
            .can_undo = can_undo(),
            .screen = std::move(screen)};
  }

  [[nodiscard]] formats::Link link() const override {
    formats::Link link;
    link.set("n", chosen());
    if (plot_) link.set("view", "plot");
    return link;
  }

  /// The number of workers suits this device only, so it is not shared.
  [[nodiscard]] formats::Link address() const override {
    formats::Link address = link();
    if (counts_.wanted_workers() > 0) address.set("workers", counts_.wanted_workers());
    return address;
  }

  [[nodiscard]] std::vector<Stored*> records() override { return counts_.records(); }

 private:
  [[nodiscard]] int chosen() const { return n_.value_or(counts_.left_running().value_or(first_count_n)); }

  [[nodiscard]] bool can_undo() const {
    return cancelled_ && counts_.unfinished(cancelled_->tally.plan().task().n) == nullptr;
  }

  [[nodiscard]] CountPhase phase(const Environment& device) const {
    if (counts_.run() != nullptr && counts_.run()->n() == chosen()) return CountPhase::running;
    if (count_refusal(chosen(), device)) return CountPhase::refused;
    return counts_.unfinished(chosen()) != nullptr ? CountPhase::paused : CountPhase::ready;
  }

  void choose(int n) {
    n_ = n;
    remark_.clear();
  }

  void start(bool confirmed, Context& context) {
    const int n = chosen();
    const Environment& device = context.environment;
    if (const std::optional<Error> refusal = count_refusal(n, device))
      return context.tell(cat("Not started. ", refusal->message));
    if (phase(device) == CountPhase::running) return;
    if (!confirmed && phase(device) == CountPhase::ready &&
        counts_.forecast(n, device) > long_count_seconds) {
      context.sheet = SheetId::long_count;
      return;
    }
    context.sheet = SheetId::none;
    remark_.clear();
    cancelled_.reset();
    counts_.start(n, context);
  }

  Counts counts_;
  std::optional<int> n_;  ///< Unset until the mode is first shown.
  std::optional<UnfinishedCount> cancelled_;
  std::string remark_;  ///< What just happened to the chosen count; it stands in for the status.
  bool plot_ = false;
  bool in_view_ = false;
};

}  // namespace

std::unique_ptr<ModeWith<CountCommand>> make_count_mode() {
  return std::make_unique<CountMode>();
}

}  // namespace queens::app
