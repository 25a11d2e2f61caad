#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/explore/heat_map.hpp"

namespace queens::game {

struct GalleryFilter {
  std::vector<Square> pins;  ///< Queens that a solution must have.
  bool classes = false;      ///< Of each class, only the first member that passes.
  bool by_rule = false;      ///< Only what a rule makes, turned or mirrored.

  friend bool operator==(const GalleryFilter&, const GalleryFilter&) = default;
};

/// Every solution of one size in lexicographic order, at 8 bytes each: 2.9 MB at `max_survey_size`.
/// Like a heat map it arrives in n slices, one for each row of column 0.
class Gallery {
 public:
  explicit Gallery(int n = 0) : n_(n) {}

  /// The slow part, for a worker: one slice, as text for add().
  static std::string slice(int n, int first_row);

  /// Takes the next slice. False, and nothing changes, if the text is not that slice.
  bool add(std::string_view slice);

  [[nodiscard]] int size() const { return n_; }
  [[nodiscard]] int slices() const { return slices_; }
  [[nodiscard]] bool complete() const { return slices_ == n_; }
  [[nodiscard]] int count() const { return static_cast<int>(entries_.size()); }

  // Solutions are indexed from 0 here, and numbered from 1 for users.
  [[nodiscard]] std::vector<int> rows(int index) const;
  [[nodiscard]] int class_size(int index) const;
  [[nodiscard]] bool by_rule(int index) const;
  [[nodiscard]] std::optional<int> index_of(std::span<const int> rows) const;

  /// The indices of the solutions that pass, in order.
  [[nodiscard]] std::vector<int> select(const GalleryFilter& filter) const;

  /// The classes by their sizes: "92 = 11·8 + 1·4".
  [[nodiscard]] std::string class_equation() const;

 private:
  int n_;
  int slices_ = 0;
  std::vector<std::uint64_t> entries_;
  std::array<int, 4> classes_of_size_{};  ///< 1, 2, 4 and 8.
};

}  // namespace queens::game
