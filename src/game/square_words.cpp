#include "game/square_words.hpp"

#include <utility>

#include "queens/words.hpp"

namespace queens::game {
namespace {

thread_local Labels present_labels = Labels::from_zero;

}  // namespace

LabelsInForce::LabelsInForce(Labels labels) : outer_(std::exchange(present_labels, labels)) {}

LabelsInForce::~LabelsInForce() {
  present_labels = outer_;
}

Labels labels_in_force() {
  return present_labels;
}

int first_label() {
  return present_labels == Labels::from_one || present_labels == Labels::chess ? 1 : 0;
}

std::string column_label(int x) {
  if (present_labels != Labels::chess) return row_label(x);
  std::string letters;
  for (; x >= 0; x = x / 26 - 1) letters.insert(letters.begin(), static_cast<char>('a' + x % 26));
  return letters;
}

std::string row_label(int y) {
  return cat(y + first_label());
}

std::string line_label(Line line, int number) {
  if (line == Line::column) return column_label(number);
  if (line == Line::row) return row_label(number);
  return cat(line == Line::falling_diagonal ? number + 2 * first_label() : number);
}

std::string square_words(Square square) {
  if (present_labels == Labels::chess) return column_label(square.x) + row_label(square.y);
  // Translators: a square. It stands for {square} in other sentences, as may a chess name such as "b4".
  return say("column {column}, row {row}",
             {{"column", column_label(square.x)}, {"row", row_label(square.y)}});
}

std::string group_words(Group group) {
  // Translators: stands for {group}, as do "column {column}" and "bed {letter}", in "Look at {group}" and "in
  // {group}". Choose a form, perhaps with no article, that fits them all.
  if (group.kind == Group::Kind::row) return say("row {row}", {{"row", row_label(group.index)}});
  if (group.kind == Group::Kind::column)
    return say("column {column}", {{"column", column_label(group.index)}});
  // Translators: a flower bed, one of the regions into which a puzzle's board is divided.
  return say("bed {letter}", {{"letter", static_cast<char>('A' + group.index)}});
}

}  // namespace queens::game
