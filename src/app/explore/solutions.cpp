#include "app/explore/solutions.hpp"

#include <algorithm>
#include <array>

#include "app/explore/exhibit.hpp"
#include "formats/board_text.hpp"
#include "queens/conflicts.hpp"
#include "queens/solution.hpp"
#include "queens/symmetry.hpp"

namespace queens::app {
namespace {

constexpr int first_gallery_size = 8;
/// Written within a frame.
constexpr std::size_t solutions_per_export_part = 2'000;

/// By Symmetry.
constexpr std::array<std::string_view, 8> symmetry_words{"as it is",     "quarter turn",  "half turn",
                                                         "turned back",  "left to right", "top to bottom",
                                                         "flipped on /", "flipped on \\"};

class SolutionsExhibit final : public Exhibit {
 public:
  std::optional<Error> open(const formats::Link& link) override {
    KeyReader keys(link);
    int n = keys.number("n", 1, game::max_survey_size, 0);
    const Placement sought = board_in(keys, "board", n);
    if (sought.n > 0 && !is_solved(sought)) keys.fail({"That board is not a solution, so it has no number."});
    game::GalleryFilter filter{board_in(keys, "pins", n).queens, keys.flag("classes"), keys.flag("rule")};
    const int number = keys.number("k", 1, INT32_MAX, 0);
    if (keys.error) return keys.error;

    if (n == 0) n = first_gallery_size;
    if (n != gallery_.size() || filter != filter_) {
      selected_.reset();
      export_.reset();
    }
    if (n != gallery_.size()) gallery_ = game::Gallery(n);
    filter_ = std::move(filter);
    sought_ = rows_of(sought).value_or(std::vector<int>());
    number_ = sought_.empty() ? number : 0;
    return std::nullopt;
  }

  void write_subject(formats::Link& link) const override {
    link.set("n", gallery_.size());
    set_unless(link, "classes", filter_.classes ? 1 : 0, 0);
    set_unless(link, "rule", filter_.by_rule ? 1 : 0, 0);
    if (!filter_.pins.empty()) link.set("pins", link_text({gallery_.size(), filter_.pins}));
  }
  void write_position(formats::Link& link) const override {
    if (!sought_.empty()) link.set("board", link_text(placement_of(sought_)));
    set_unless(link, "k", number_, 0);
  }
  [[nodiscard]] std::string_view dependants(std::string_view key) const override {
    if (key == "board") return "n pins k";
    return key == "n" ? "pins board k" : "board k";
  }

  void apply(const Probe& command, Context& context) override {
    if (const auto* tap = command.as<Tap>()) {
      if (on_board(tap->square, gallery_.size())) pin(tap->square);
    } else if (command.as<Clear>()) {
      follow_up = (Choose{"pins", ""});
    } else if (const auto* find = command.as<FindSolution>()) {
      std::string digits(trimmed(find->text));
      // "1,000" is a number, but "1,3,0,2" is a board.
      if (digits.size() > 4 && digits[digits.size() - 4] == ',' && split(digits, ',').size() == 2)
        std::erase(digits, ',');
      if (!digits.empty())
        follow_up = (parse_number<std::int64_t>(digits) ? Choose{"k", digits} : Choose{"board", find->text});
    } else if (const auto* request = command.as<ExportSolutions>()) {
      if (selected_) start_export(request->format, context);
    }
  }

  void work(Context& context) override {
    in_use_ = true;
    while (!gallery_.complete() && gallery_.size() <= SliceJobs::max_inline_size) {
      gallery_.add(game::Gallery::slice(gallery_.size(), gallery_.slices()));
    }
    if (!gallery_.complete()) return jobs_.want("gallery", gallery_.size(), gallery_.slices(), context);
    jobs_.want_nothing();
    if (!selected_) selected_ = gallery_.select(filter_);
  }

  void observe(const Probe& command, Context& context) override {
    const std::string* slice = jobs_.reply_in(command);
    if (slice != nullptr && !gallery_.add(*slice)) jobs_.fail();
    if (in_use_) work(context);
    if (export_ && command.as<Tick>()) export_part(context);
  }

  [[nodiscard]] std::optional<Placement> placement() const override {
    const int index = shown();
    return index < 0 ? Placement{gallery_.size(), filter_.pins} : placement_of(gallery_.rows(index));
  }

  std::string describe(ExploreView& view) const override {
    const int n = gallery_.size();
    const int index = shown();
    view.board.targets = filter_.pins;
    view.board.notes.resize(view.board.flags.size());
    for (const Square pin : filter_.pins) view.board.notes[view.board.index(pin)] = "pin";
    SolutionsView details{.gallery = &gallery_, .filter = filter_, .index = index};
    if (selected_) {
      details.selected = *selected_;
      details.place = static_cast<int>(std::lower_bound(selected_->begin(), selected_->end(), index) -
                                       selected_->begin());
      details.summary = summary();
    }
    if (index >= 0) details.members = members_of(index);
    view.details = std::move(details);

    if (jobs_.failed() && !selected_)
      return "The search for the solutions failed. Choose another size, or reload.";
    if (!selected_) return cat("Finding every solution: ", 100 * gallery_.slices() / n, '%');
    if (export_) return cat("Writing the file: ", export_->written * 10 / selected_->size() * 10, '%');
    if (gallery_.count() == 0) return cat("The ", n, " × ", n, " board has no solution.");
    if (number_ > gallery_.count())
      return cat("There is no number ", with_commas(number_), ": the last is ", with_commas(gallery_.count()),
                 '.');
    if (index < 0) return "No solution passes the filter.";
    return cat(
        "This is solution number ", with_commas(index + 1), " of ", with_commas(gallery_.count()),
        gallery_.by_rule(index) ? ", and a rule makes it." : ".",
        std::binary_search(selected_->begin(), selected_->end(), index) ? "" : " The filter leaves it out.");
  }

 private:
  struct Export {
    formats::ExportFormat format;
    std::size_t written = 0;
  };

  /// The board in a key, or one of size 0. It settles `n` if that is still 0.
  static Placement board_in(KeyReader& keys, std::string_view key, int& n) {
    if (keys.text(key).empty()) return {};
    const Result<formats::BoardText> board = formats::read_board(
        keys.text(key), {.n = n > 0 ? std::optional(n) : std::nullopt, .max_size = game::max_survey_size});
    if (!board) {
      keys.fail(board.error());
      return {};
    }
    n = board->placement.n;
    return board->placement;
  }

  /// The index of the solution in view, or -1.
  [[nodiscard]] int shown() const {
    if (!selected_ || number_ > gallery_.count()) return -1;
    if (!sought_.empty()) return gallery_.index_of(sought_).value_or(-1);
    if (number_ > 0) return number_ - 1;
    return selected_->empty() ? -1 : selected_->front();
  }

  /// Pins or unpins a square. A pin replaces those that it attacks, which no solution could have too.
  void pin(Square square) {
    Placement pinned{gallery_.size(), filter_.pins};
    if (std::erase(pinned.queens, square) == 0) {
      std::erase_if(pinned.queens, [square](Square other) { return attacks(other, square); });
      pinned.queens.push_back(square);
    }
    follow_up = (Choose{"pins", link_text(pinned)});
  }

  [[nodiscard]] std::vector<ClassMember> members_of(int index) const {
    std::vector<ClassMember> members;
    for (const Symmetry symmetry : all_symmetries) {
      const int image = gallery_.index_of(transformed(gallery_.rows(index), symmetry)).value_or(index);
      if (std::none_of(members.begin(), members.end(),
                       [image](ClassMember known) { return known.index == image; })) {
        members.push_back({image, symmetry_words[static_cast<std::size_t>(symmetry)]});
      }
    }
    return members;
  }

  [[nodiscard]] std::string summary() const {
    const std::size_t count = selected_ ? selected_->size() : 0;
    std::string text = filter_.classes ? counted(count, "class", "classes") : counted(count, "solution");
    if (filter_.by_rule) text += " made by a rule";
    if (!filter_.pins.empty()) return cat(text, " with ", counted(filter_.pins.size(), "pinned queen"), '.');
    if (filter_.classes && !filter_.by_rule && count > 0)
      return cat(text, ": ", gallery_.class_equation(), '.');
    return text + '.';
  }

  void start_export(formats::ExportFormat format, Context& context) {
    if (context.environment.can.download) {
      export_ = Export{format};
      // Drops what an export that was cut short has left with the browser.
      context.emit(DownloadPart{});
      export_part(context);
    } else if (selected_->size() <= solutions_per_export_part) {
      context.hand_over(formats::export_solutions(gallery_, *selected_, format, 0, selected_->size()),
                        "This frame may not download files.");
    } else {
      context.tell("This frame may not download files. Open the full page to export so many solutions.");
    }
  }

  void export_part(Context& context) {
    const std::size_t begin = export_->written;
    export_->written = std::min(begin + solutions_per_export_part, selected_->size());
    std::string part =
        formats::export_solutions(gallery_, *selected_, export_->format, begin, export_->written);
    if (export_->written < selected_->size()) {
      context.emit(DownloadPart{std::move(part)});
      return context.wake_after(0);
    }
    const formats::ExportType type = formats::export_types[static_cast<std::size_t>(export_->format)];
    context.emit(Download{
        cat("queens-", gallery_.size(), filter_.classes ? "-classes." : "-solutions.", type.extension),
        std::string(type.mime_type), std::move(part)});
    export_.reset();
  }

  game::Gallery gallery_{first_gallery_size};
  game::GalleryFilter filter_;
  std::optional<std::vector<int>> selected_;  ///< Unset until the gallery is complete.
  int number_ = 0;                            ///< From 1. With 0, the first that passes the filter.
  std::vector<int> sought_;                   ///< A solution to show instead, whatever its number.
  std::optional<Export> export_;
  SliceJobs jobs_;
  bool in_use_ = false;
};

}  // namespace

std::unique_ptr<Exhibit> make_solutions_exhibit() {
  return std::make_unique<SolutionsExhibit>();
}

}  // namespace queens::app
