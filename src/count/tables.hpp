#pragma once

#include <memory>
#include <mutex>
#include <vector>

#include "count/quadrant.hpp"

namespace queens::count {

/// The right-hand quadrant tables of one shelf. They never change once built.
struct ShelfTables {
  explicit ShelfTables(const Shelf& of) : shelf(of), layout(of.stage.n, of.stage.offset) {
    if (of.open) layout.keep_only(*of.open, of.stage.n);
  }

  Shelf shelf;
  Layout layout;
  std::vector<Side> sides;
};

/// Lets the counters of several threads share tables. A shelf is built by the first to ask for it, and
/// freed when the last moves on, so memory holds a few shelves and never the whole board's tables.
class SharedTables {
 public:
  std::shared_ptr<const ShelfTables> get(const Shelf& shelf, QuadrantBuilder& builder);

 private:
  struct Entry {
    explicit Entry(const Shelf& shelf) : tables(shelf) {}

    std::mutex building;
    ShelfTables tables;
  };

  std::shared_ptr<Entry> entry_for(const Shelf& shelf);

  std::mutex mutex_;
  std::vector<std::weak_ptr<Entry>> entries_;
};

}  // namespace queens::count
