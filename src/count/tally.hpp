#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "count/plan.hpp"
#include "queens/result.hpp"

namespace queens::count {

/// What some units add up to.
struct Sums {
  std::uint64_t solutions = 0;
  /// For each of the 7 symmetries that move the board, the solutions that it keeps. Only a task that is
  /// `unique` counts these.
  std::uint64_t symmetric = 0;

  friend bool operator==(const Sums&, const Sums&) = default;

  Sums& operator+=(const Sums& more) {
    solutions += more.solutions;
    symmetric += more.symmetric;
    return *this;
  }

  /// By Burnside's lemma the classes are the mean number of solutions that one of the 8 symmetries keeps.
  /// A part of a count need not hold a whole number of them.
  [[nodiscard]] std::uint64_t eighths_of_classes() const { return solutions + symmetric; }
  [[nodiscard]] std::uint64_t classes() const { return eighths_of_classes() / 8; }
};

/// The finished units of a plan together with their sums, so that neither is ever saved without the other.
class Tally {
 public:
  explicit Tally(Plan plan) : plan_(std::move(plan)) {}

  /// Refuses, and changes nothing, if the range is empty, leaves the plan or holds a finished unit.
  [[nodiscard]] bool add(UnitRange units, const Sums& sums);

  [[nodiscard]] const Plan& plan() const { return plan_; }
  [[nodiscard]] const Sums& sums() const { return sums_; }
  /// In order, and with gaps between them.
  [[nodiscard]] const std::vector<UnitRange>& finished() const { return finished_; }
  [[nodiscard]] bool complete() const;
  /// The finished share of the forecast work, from 0 to 1.
  [[nodiscard]] double progress() const;

 private:
  Plan plan_;
  std::vector<UnitRange> finished_;
  Sums sums_;
};

inline constexpr std::size_t max_tally_bytes = std::size_t{1} << 20;

/// One line of ASCII without a line end: the form of checkpoints and of the page's saved counts.
std::string write_tally(const Tally& tally);

/// Refuses text that is damaged, cut short or from another version of the plan.
Result<Tally> read_tally(std::string_view text);

}  // namespace queens::count
