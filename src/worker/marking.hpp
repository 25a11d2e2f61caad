#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/board_text.hpp"

// Marks a program's whole output: which boards are wrong, which repeat, and which solutions it lacks.
namespace queens::worker {

/// The largest size whose solutions are all listed, to see which are missing.
inline constexpr int max_marked_size = 14;

struct MarkedBoard {
  enum class Status : std::uint8_t { solution, not_a_solution, unreadable };

  int line = 0;
  Status status = Status::solution;
  int repeats_line = 0;  ///< The line of the first equal solution, or 0.
};

/// One line of a report.
struct Remark {
  std::size_t index = 0;  ///< Among the boards. Unused for a missing solution.
  std::string words;
  std::string board;  ///< As write_board() spells it. Empty if it is unreadable or too large to show.
};

struct Marking {
  std::vector<MarkedBoard> boards;
  int n = 0;  ///< The size that most boards have.
  std::size_t other_sizes = 0;
  std::size_t wrong = 0;
  std::size_t duplicates = 0;
  std::size_t different = 0;           ///< Solutions of size n.
  std::optional<std::size_t> missing;  ///< Unset above `max_marked_size`.
  /// The first few of each kind.
  std::vector<Remark> wrong_examples, duplicate_examples, missing_examples;
  std::string note;  ///< How the text was understood.

  /// Whether the boards are every solution of one size, each once.
  [[nodiscard]] bool is_complete() const { return wrong + duplicates + other_sizes == 0 && missing == 0U; }
};

/// Takes the boards that read_boards() finds, one by one.
class Marker {
 public:
  /// Keeps so many examples of each kind.
  explicit Marker(std::size_t examples) : examples_(examples) {}

  void add(int line, const Result<formats::BoardText>& board);
  Marking finish(std::string_view note);

 private:
  struct Seen {
    std::string rows;  ///< A solution, packed so that it sorts as its list does.
    int n = 0;
    std::uint32_t index = 0;
  };

  void find_duplicates();
  void find_missing();

  std::size_t examples_;
  Marking marking_;
  std::vector<Seen> solutions_;
  std::vector<int> sizes_;
  std::vector<std::string> notes_;
  std::optional<Placement> ground_;  ///< The rocks and rules of the first board, without its queens.
};

/// The totals, in a few sentences.
std::string summary_of(const Marking& marking);

}  // namespace queens::worker
