#pragma once

#include <span>

#include "app/explore/explore.hpp"
#include "app/view.hpp"
#include "ui/frame/app_ui.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/fields.hpp"
#include "ui/kit/panel.hpp"

// What Explore's four views add to its screen, and the pieces that they share.
namespace queens::ui {

/// How much of its panel a view shows. An embed stays short, so that nothing in it scrolls in place of its
/// host, and keeps the rest in a sheet.
enum class Detail : std::uint8_t { read_only, brief, full };

/// The rows beside or under one view's board.
struct ExhibitPanel {
  AppUi& ui;
  Panel& panel;
  const app::ExploreView& view;
  Detail detail;

  template <typename T>
  [[nodiscard]] const T& details() const {
    return std::get<T>(view.details);
  }
  [[nodiscard]] bool full() const { return detail == Detail::full; }
  [[nodiscard]] bool has_controls() const { return detail != Detail::read_only; }

  /// Sets a key of the link, if a control has given a value.
  void choose(std::string_view key, std::optional<int> value) const;
  /// A row with the range's label and a stepper.
  [[nodiscard]] std::optional<int> number(const Range& range) const;
  /// A row that starts with a stepper for the board's size. Returns the rest of it.
  [[nodiscard]] Rect size_row(int most) const;
  /// A slider between two buttons, which move it by `stride`.
  [[nodiscard]] std::optional<int> scrubber(const Range& range, int stride, std::string_view back,
                                            std::string_view forward) const;
  /// A text field that gives its text once the user has finished.
  [[nodiscard]] std::optional<std::string> text(const Field& field) const;
  /// Small print.
  void note(std::string_view text) const;
};

void check_panel(const ExhibitPanel& rows);
void constructions_panel(const ExhibitPanel& rows);
void solutions_panel(const ExhibitPanel& rows);
void search_panel(const ExhibitPanel& rows);

/// A construction too large for the island, as a plot that zooms and pans.
void figure_plot(AppUi& ui, Rect stage, const app::ExploreView& view, bool interactive);
void export_sheet(AppUi& ui, const app::View& view);

/// A small picture of a permutation. Declares nothing.
void paint_thumbnail(const Ui& ui, Rect rect, std::span<const int> rows);
void paint_card(const Ui& ui, Rect rect);

}  // namespace queens::ui
