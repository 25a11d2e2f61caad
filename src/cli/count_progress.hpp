#pragma once

namespace queens::cli {

/// One line on standard error that is redrawn in place. It shows nothing unless that is a terminal.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  /// `progress` runs from 0 to 1.
  void draw(double progress, double seconds_left);
  void erase();

 private:
  bool on_terminal_;
  bool drawn_ = false;
};

}  // namespace queens::cli
