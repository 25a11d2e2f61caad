#include "count/counter.hpp"

#include "count/symmetric.hpp"

namespace queens::count {

Sums Counter::count(const Plan& plan, UnitRange units) {
  Sums sums;
  for (std::uint32_t number = units.begin; number < units.end; ++number) {
    const Unit unit = plan.unit(number);
    if (unit.kind == Unit::Kind::splits) {
      sums.solutions += count_splits(unit);
    } else {
      sums.symmetric += count_symmetric(plan.task().n, static_cast<int>(unit.index));
    }
  }
  return sums;
}

std::uint64_t Counter::count_splits(const Unit& unit) {
  if (!right_ || right_->shelf != unit.shelf) {
    right_.reset();  // Frees the old shelf before the new one is built.
    right_ = tables_->get(unit.shelf, builder_);
  }
  const Stage& stage = unit.shelf.stage;
  const Layout& layout = right_->layout;
  const Columns left_columns = stage.left_choice(unit.index);

  std::uint64_t solutions = 0;
  bool left_built = false;
  for (const Side& right : right_->sides) {
    const int weight = stage.split(left_columns | right.top_columns).weight;
    if (weight == 0) continue;
    if (!std::exchange(left_built, true)) builder_.build(layout, stage.left_side(), left_columns, left_);
    solutions += weight * matcher_.count(stage.n, layout.widths, left_, right);
  }
  return solutions;
}

}  // namespace queens::count
