#pragma once

#include <string>
#include <string_view>

#include "ui/kit/text.hpp"

namespace queens::ui {

/// A column of rows that scrolls when it outgrows its rectangle. The browser does the scrolling, so it
/// follows a finger, a wheel and the keyboard's focus as any page does. An embed leaves wheels and swipes to
/// its host, so there it turns by the page, with a button, unless it is in a sheet that the visitor opened.
class Panel {
 public:
  Panel(Ui& ui, const Id& id, Rect rect, std::string_view label, bool in_sheet = false);
  ~Panel();
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  /// The height that the panel of this id needed in the last pass.
  static float needed_height(Ui& ui, const Id& id);

  Rect row(float height);
  /// A row as high as a control.
  Rect row() { return row(ui_.control_height()); }
  void heading(std::string_view text);
  void paragraph(std::string_view text, const TextStyle& style = {});
  /// Scrolls just far enough to show a part of the rows, as `row` placed them in this pass.
  void reveal(Rect part);

  [[nodiscard]] float width() const { return rect_.w - 2 * panel_margin; }
  /// The height that is left for more rows before the panel has to scroll.
  [[nodiscard]] float room() const { return rect_.h - used_; }
  /// The part of the page through which the rows are seen.
  [[nodiscard]] Rect window() const { return rect_; }

  /// The space on either side of the rows, for focus rings and the scroll bar.
  static constexpr float panel_margin = 12;

 private:
  struct Memory {
    float offset = 0;
    float height = 0;
    float lead =
        0;  ///< Blank space above the rows, which stands in for rows that went from above a pinned button.
    int jumps = 0;  ///< Tells the mirror an offset that we set from one that the browser reported.
  };

  void follow_pin();
  void paint_scroll_signs(float height) const;
  void page_button();

  Ui& ui_;
  Memory& memory_;
  bool paged_;
  Rect rect_;
  Node& node_;
  float used_;
};

}  // namespace queens::ui
