#include "count/tables.hpp"

namespace queens::count {

std::shared_ptr<SharedTables::Entry> SharedTables::entry_for(const Shelf& shelf) {
  const std::lock_guard lock(mutex_);
  std::erase_if(entries_, [](const std::weak_ptr<Entry>& entry) { return entry.expired(); });
  for (const std::weak_ptr<Entry>& known : entries_) {
    if (std::shared_ptr<Entry> entry = known.lock(); entry && entry->tables.shelf == shelf) return entry;
  }
  auto entry = std::make_shared<Entry>(shelf);
  entries_.push_back(entry);
  return entry;
}

std::shared_ptr<const ShelfTables> SharedTables::get(const Shelf& shelf, QuadrantBuilder& builder) {
  const std::shared_ptr<Entry> entry = entry_for(shelf);
  // Each entry has its own lock, so that different shelves are built at the same time.
  const std::lock_guard lock(entry->building);
  ShelfTables& tables = entry->tables;
  if (tables.sides.empty()) {
    std::vector<Side> sides(shelf.end - shelf.begin);
    for (std::uint32_t i = 0; i < sides.size(); ++i) {
      builder.build(tables.layout, shelf.stage.right_side(), shelf.stage.right_choice(shelf.begin + i),
                    sides[i]);
    }
    tables.sides = std::move(sides);
  }
  return {entry, &tables};
}

}  // namespace queens::count
