#pragma once

#include <string>
#include <vector>

#include "formats/board_text_findings.hpp"

namespace queens::formats::board_text {

/// Whether a line is only a ruled edge, such as +---+---+.
bool is_frame(std::string_view line);

/// Whether a run could be a row of a grid, with a label or one slip, or several rows as words.
bool is_row(const Run& run);

/// Collects rows that follow each other, and cuts them into square grids.
class RowStack {
 public:
  explicit RowStack(Findings& findings) : findings_(findings) {}

  /// Takes a line whose cells stand between bars, or are blank between tabs or commas. False for any other.
  bool add_ruled(Passage line);
  /// For a run that is_row().
  void add(const Run& run);
  /// Turns the rows so far into findings.
  void finish();

  [[nodiscard]] bool empty() const { return rows_.empty(); }

 private:
  struct Row {
    Passage source;
    int lead = -1;  ///< A first number or letter, which may be a label. Letters count from `first_letter`.
    std::string cells;  ///< What follows it, as the symbols of a grid.
    int width = 0;      ///< Of `cells`.
    bool could_be_list = false;

    void add_cells(std::string_view word);
    [[nodiscard]] int whole_width() const { return width + (lead >= 0 ? 1 : 0); }
  };

  void push(Row row);
  [[nodiscard]] bool starts_grid(std::size_t first, bool labelled) const;
  void add_grid(std::size_t first, std::size_t count, bool labelled);

  Findings& findings_;
  std::vector<Row> rows_;
};

}  // namespace queens::formats::board_text
