#pragma once

#include <optional>
#include <string>

#include "formats/board_text_findings.hpp"
#include "queens/square.hpp"

namespace queens::formats::board_text {

/// Collects pairs of a column and a row that follow each other, and cuts them into boards.
class PairStack {
 public:
  explicit PairStack(Findings& findings) : findings_(findings) {}

  /// Takes "(0, 4)", "queen(1,5)", "0 4" alone on a line, the "0: 4" of a dictionary, or either half of
  /// "row 4, column 0". False for any other run. `prose_words` counts those of its line so far.
  bool take(const Run& run, bool in_prose, int prose_words);
  /// Turns the pairs so far into a finding.
  void finish();

  [[nodiscard]] bool empty() const { return pairs_.empty(); }
  /// The pairs of the whole text so far.
  [[nodiscard]] int taken() const { return taken_; }

 private:
  void add(Square pair, const Run& run, int depth);

  Findings& findings_;
  std::string pairs_;
  int taken_ = 0;
  int on_last_line_ = 0;
  int first_line_ = 0;
  int last_line_ = 0;
  std::optional<Run> half_;  ///< A row that waits for its column, or the reverse.
  bool half_is_y_ = false;
};

}  // namespace queens::formats::board_text
