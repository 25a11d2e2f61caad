#pragma once

#include <array>

#include "queens/conflicts.hpp"
#include "queens/words.hpp"
#include "scene/painter.hpp"

// The Added/Subtracted table of the permutation test.
namespace queens::scene {

struct TestRow {
  Phrase name;
  Line line;  ///< The line whose number this row holds.
  bool TableEntry::*repeats;
};

inline constexpr std::array<TestRow, 4> test_rows{
    {{phrase("Column"), Line::column, &TableEntry::column_repeats},
     // Translators: heads the table's row of sums: row + column. Keep it short.
     {phrase("Added"), Line::falling_diagonal, &TableEntry::added_repeats},
     {phrase("Row"), Line::row, &TableEntry::row_repeats},
     // Translators: heads the table's row of differences: row − column. Keep it short.
     {phrase("Subtracted"), Line::rising_diagonal, &TableEntry::subtracted_repeats}}};

/// One queen's number in one row. A repeated number is ringed, and one whose diagonal is `lit` is filled.
void paint_test_cell(Painter& painter, Box cell, const TestRow& row, const TableEntry& entry, bool lit,
                     float text_scale = 1);

}  // namespace queens::scene
