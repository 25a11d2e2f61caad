#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>

#include "count/kernel.hpp"

namespace queens::count {

/// Counts the solutions of one split at a time: the pairs of a top and a bottom half that fit together.
class Matcher {
 public:
  explicit Matcher(const Kernel& kernel) : kernel_(kernel) {}

  /// For even n, pairs are weighted by their main diagonals, so only the sum over all splits is a count.
  std::uint64_t count(int n, const Widths& widths, const Side& left, const Side& right);
  /// Without those weights, for a board that a quarter turn does not keep.
  std::uint64_t count_every_pair(const Widths& widths, const Side& left, const Side& right);

 private:
  struct WeightedKeys {
    KeyRange keys;
    std::uint64_t weight;
  };

  bool list_halves(const Widths& widths, const Side& left, const Side& right);
  bool list_half(const Quadrant& left, const Quadrant& right, const Widths& widths, Buckets& out);
  std::uint64_t match(const Widths& widths, const Buckets& members, std::uint32_t member_keys,
                      const Buckets& queries, std::initializer_list<WeightedKeys> query_keys);

  Kernel kernel_;
  WordList placements_;
  Buckets top_;
  Buckets bottom_;
  std::unique_ptr<Block> block_ = std::make_unique<Block>();
};

}  // namespace queens::count
