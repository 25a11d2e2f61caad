#include "count/symmetric.hpp"

#include <array>
#include <bit>

#include "count/plan.hpp"

namespace queens::count {
namespace {

/// Backtracks over the solutions that a half turn keeps, placing each queen together with its image.
/// There are only about as many as the square root of all solutions.
class HalfTurnSearch {
 public:
  explicit HalfTurnSearch(int n) : last_(n - 1) {}

  std::uint64_t count(int first_column) {
    // A queen on a main diagonal would attack its image. On an odd board the centre is its own image.
    const Mask centre = last_ % 2 == 0 ? bit(last_ / 2) : 0;
    if (centre != 0) column_of_[last_ / 2] = last_ / 2;
    return place(0, bit(first_column), {centre, bit(last_), bit(last_)});
  }

 private:
  using Mask = std::uint64_t;

  struct Taken {
    Mask columns;
    Mask sums;         ///< Bit x + y.
    Mask differences;  ///< Bit x - y + last_.
  };

  static constexpr Mask bit(int position) { return Mask{1} << position; }

  std::uint64_t place(int y, Mask allowed, const Taken& taken) {
    // What a quarter turn keeps is kept by the half turn and by the opposite quarter turn too.
    if (2 * y >= last_) return kept_by_quarter_turn() ? 3 : 1;
    std::uint64_t kept = 0;
    Mask free = allowed & ~(taken.columns | taken.sums >> y | taken.differences >> (last_ - y));
    for (; free != 0; free &= free - 1) {
      const int x = std::countr_zero(free);
      column_of_[y] = x;
      column_of_[last_ - y] = last_ - x;
      kept +=
          place(y + 1, bit(last_ + 1) - 1,
                {taken.columns | bit(x) | bit(last_ - x), taken.sums | bit(x + y) | bit(2 * last_ - x - y),
                 taken.differences | bit(last_ + x - y) | bit(last_ - x + y)});
    }
    return kept;
  }

  [[nodiscard]] bool kept_by_quarter_turn() const {
    for (int y = 0; y <= last_; ++y) {
      if (column_of_[column_of_[y]] != last_ - y) return false;
    }
    return true;
  }

  int last_;
  std::array<int, max_n> column_of_{};
};

}  // namespace

std::uint64_t count_symmetric(int n, int column) {
  // Every symmetry keeps the one solution of the two smallest boards. On a larger board no reflection keeps
  // any, since a queen would attack its image.
  if (n <= 1) return 7;
  return HalfTurnSearch(n).count(column);
}

}  // namespace queens::count
