#include "game/product_fit.hpp"

#include <algorithm>
#include <cstdint>

#include "queens/complete.hpp"
#include "queens/constructions.hpp"

namespace queens::game {
namespace {

/// Below this size every toroidal solution is a line.
constexpr int least_block_beyond_lines = 13;

/// A square falls apart into its place inside its block, which is g's business, and the block itself, which
/// is f_r's. So each place (r, g[r]) has a small board of blocks of its own to complete.
class ProductParts {
 public:
  ProductParts(const Placement& placement, int block)
      : block_(block),
        places_(static_cast<std::size_t>(block) * block, {.blocks = {.n = placement.n / block}}),
        queens_in_(block),
        inner_(block) {
    for (const Square queen : placement.queens) {
      place_of(queen).blocks.queens.push_back({queen.x / block, queen.y / block});
      ++queens_in_[queen.x % block];
    }
    for (const Square rock : placement.rocks) {
      place_of(rock).blocks.rocks.push_back({rock.x / block, rock.y / block});
    }
  }

  std::optional<std::vector<int>> fit() {
    if (!find_line() && (block_ < least_block_beyond_lines || !find_toroidal(0))) return std::nullopt;
    std::vector<Solution> outer = one_outer_for_all();
    if (outer.empty()) {
      for (int r = 0; r < block_; ++r) outer.push_back(place_of({r, inner_[r]}).completion->solution);
    }
    return construct_product(*Solution::from_rows(inner_), outer)->rows();
  }

 private:
  struct Place {
    Placement blocks;
    std::optional<Completion> completion;  ///< Searched for when first needed.
  };

  Place& place_of(Square square) { return places_[square.x % block_ * block_ + square.y % block_]; }

  bool holds_the_queens(int r, int row) { return place_of({r, row}).blocks.queens.size() == queens_in_[r]; }

  bool completes(int r, int row) {
    Place& place = place_of({r, row});
    // A board of blocks is at most 12 × 12, so this search needs no budget.
    if (!place.completion) place.completion = complete(place.blocks);
    return place.completion->verdict == Verdict::found;
  }

  bool find_line() {
    for (int slope = 2; slope <= block_ - 2; ++slope) {
      for (int offset = 0; offset < block_ && line_works(block_, slope); ++offset) {
        bool good = true;
        for (int r = 0; r < block_; ++r) {
          inner_[r] = row_at({.rule = Rule::line, .n = block_, .slope = slope, .offset = offset}, r);
          good = good && holds_the_queens(r, inner_[r]);
        }
        for (int r = 0; good && r < block_; ++r) good = completes(r, inner_[r]);
        if (good) return true;
      }
    }
    return false;
  }

  /// Backtracks over g, the columns with queens first. `done` has a bit for each column that is chosen.
  // NOLINTNEXTLINE(misc-no-recursion): 13 deep.
  bool find_toroidal(std::uint32_t done, std::uint64_t taken = 0) {
    int r = -1;
    for (int column = 0; column < block_; ++column) {
      if ((done >> column & 1) == 0 && (r < 0 || queens_in_[column] > queens_in_[r])) r = column;
    }
    if (r < 0) return true;
    for (int row = 0; row < block_; ++row) {
      const std::uint64_t lines = std::uint64_t{1} << row |
                                  std::uint64_t{1} << (block_ + (row + r) % block_) |
                                  std::uint64_t{1} << (2 * block_ + (row + block_ - r) % block_);
      if ((taken & lines) != 0 || !holds_the_queens(r, row) || !completes(r, row)) continue;
      inner_[r] = row;
      if (find_toroidal(done | 1U << r, taken | lines)) return true;
    }
    return false;
  }

  /// With one f for every r, the picture is plain: whole copies of g inside the blocks of f.
  std::vector<Solution> one_outer_for_all() {
    Placement all{.n = places_.front().blocks.n};
    const auto merge = [](std::vector<Square>& into, const std::vector<Square>& more) {
      for (const Square square : more) {
        if (std::find(into.begin(), into.end(), square) == into.end()) into.push_back(square);
      }
    };
    for (int r = 0; r < block_; ++r) {
      merge(all.queens, place_of({r, inner_[r]}).blocks.queens);
      merge(all.rocks, place_of({r, inner_[r]}).blocks.rocks);
    }
    const Completion shared = complete(all);
    return shared.verdict == Verdict::found ? std::vector{shared.solution} : std::vector<Solution>{};
  }

  int block_;
  std::vector<Place> places_;
  std::vector<std::size_t> queens_in_;  ///< By r.
  std::vector<int> inner_;              ///< g.
};

}  // namespace

std::optional<std::vector<int>> fit_product(const Placement& placement, int block) {
  return ProductParts(placement, block).fit();
}

}  // namespace queens::game
