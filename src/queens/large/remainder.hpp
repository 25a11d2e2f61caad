#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "queens/complete.hpp"

// The parts of complete_large(). Not for use outside it.
namespace queens::large {

/// Which diagonals hold a queen, at one bit each, so that those of a million columns fit a processor's cache.
class DiagonalSet {
 public:
  explicit DiagonalSet(int n) : n_(n), bits_(static_cast<std::size_t>(n) * 6 / 64 + 1) {}

  [[nodiscard]] bool attacks(Square square) const {
    const unsigned rising = line_slot(Line::rising_diagonal, square, n_);
    const unsigned falling = line_slot(Line::falling_diagonal, square, n_);
    return ((bits_[rising / 64] >> rising % 64 | bits_[falling / 64] >> falling % 64) & 1U) != 0;
  }

  /// Adds a queen that no other attacks, or takes her away again.
  void toggle(Square queen) {
    for (const Line line : {Line::rising_diagonal, Line::falling_diagonal}) {
      const unsigned slot = line_slot(line, queen, n_);
      bits_[slot / 64] ^= std::uint64_t{1} << slot % 64;
    }
  }

 private:
  int n_;
  std::vector<std::uint64_t> bits_;
};

/// What the given queens leave to be filled: as many columns as rows. The searches number these from 0.
struct Remainder {
  /// The placement's queens are at peace.
  explicit Remainder(const Placement& placement);

  [[nodiscard]] int size() const { return static_cast<int>(columns.size()); }
  [[nodiscard]] Square square(int column, int row) const { return {columns[column], rows[row]}; }
  [[nodiscard]] bool is_rock(Square at) const { return std::binary_search(rocks.begin(), rocks.end(), at); }
  [[nodiscard]] bool is_safe(Square at) const { return !given.attacks(at) && !is_rock(at); }

  std::vector<int> columns;
  std::vector<int> rows;
  std::vector<Square> rocks;  ///< Sorted.
  DiagonalSet given;
};

/// The squares that the searches have tried between them.
struct Effort {
  const SearchOptions& options;
  std::uint64_t nodes = 0;
  std::uint64_t limit = 0;  ///< Of the search that has the turn.

  void allow(std::uint64_t more) { limit = std::min(nodes + more, options.max_nodes); }
  [[nodiscard]] bool spent() const { return nodes >= limit; }
  void add_node() { options.report(++nodes); }
};

}  // namespace queens::large
