#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>

// The commands and the view of the Count mode.
namespace queens::app {

/// The table goes as far as the published counts do.
inline constexpr int last_table_n = 27;

struct ChooseCount {
  int n;
};
/// Starts or resumes the count of the chosen n. A long one only opens SheetId::long_count, until confirmed.
struct StartCount {
  bool confirmed = false;
};
struct PauseCount {};
/// Throws the chosen n's unfinished count away. Undo brings it back.
struct CancelCount {};
struct SetCountWorkers {
  int workers;
};
/// Chooses between the table and the plot, where there is no room for both.
struct ShowCountPlot {
  bool plot;
};

using CountCommand =
    std::variant<ChooseCount, StartCount, PauseCount, CancelCount, SetCountWorkers, ShowCountPlot>;

struct CountRow {
  std::uint64_t solutions = 0;
  std::uint64_t classes = 0;
  bool computed = false;  ///< Whether the numbers come from a count here, and not from the published table.
  bool disputed = false;  ///< Computed, and not what was published.
  std::string source;     ///< "published", or "computed here, in 0.4 s".
};

enum class CountPhase : std::uint8_t {
  ready,
  refused,  ///< The status says why.
  running,
  paused,
};

struct CountView {
  std::array<CountRow, last_table_n + 1> rows;
  int n = 0;
  bool plot = false;

  // Of the chosen n.
  CountPhase phase = CountPhase::ready;
  float progress = 0;
  std::string progress_words;  ///< "34%, 20 s left". Kept out of the status, which is read aloud.
  std::string warning;         ///< The text of SheetId::long_count.
  int workers = 0;
  int most_workers = 0;
};

}  // namespace queens::app
