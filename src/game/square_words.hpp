#pragma once

#include <cstdint>
#include <string>

#include "queens/rule_set.hpp"
#include "queens/square.hpp"
#include "queens/text.hpp"

// How sentences name squares, rows and columns. Data always counts from 0.
namespace queens::game {

/// A board that shows no labels is still spoken of, from 0.
enum class Labels : std::uint8_t { from_zero, from_one, chess, none };

/// While one lives, this thread's words follow its labels. Without one they count from 0. Labels belong to
/// the reader, as the language does, so they are set once around all wording and not passed to each sentence.
class LabelsInForce {
 public:
  explicit LabelsInForce(Labels labels);
  ~LabelsInForce();
  LabelsInForce(const LabelsInForce&) = delete;
  LabelsInForce& operator=(const LabelsInForce&) = delete;

 private:
  Labels outer_;
};

Labels labels_in_force();
/// What row 0 is called: 0 or 1.
int first_label();

/// What stands for {column} in a sentence. Column 2 is "2", "3" or "c". After "z" comes "aa".
std::string column_label(int x);
/// What stands for {row}. Row 3 is "3" or "4".
std::string row_label(int y);

/// The same for any line, by its line_number. A diagonal is called by the sum or the difference of the labels
/// of its squares, where column a is 1.
std::string line_label(Line line, int number);

/// "column 2, row 3" or "c4", as hints and accessible names spell a square.
std::string square_words(Square square);

/// "row 3", "column 2" or "bed A".
std::string group_words(Group group);

}  // namespace queens::game
