#pragma once

#include <string_view>

namespace queens::cli {

/// One line on standard error that is redrawn in place. It shows nothing unless that is a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { erase(); }

  /// `progress` runs from 0 to 1.
  void draw(double progress, double seconds_left);
  void show(std::string_view line);
  void erase();

 private:
  bool on_terminal_;
  bool drawn_ = false;
};

}  // namespace queens::cli
