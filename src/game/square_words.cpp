#include "game/square_words.hpp"

#include "queens/words.hpp"

namespace queens::game {

std::string square_words(Square square) {
  // Translators: a square. It stands for {square} in other sentences.
  return say("column {column}, row {row}", {{"column", square.x}, {"row", square.y}});
}

std::string group_words(Group group) {
  // Translators: stands for {group} in other sentences, as do "column {column}" and "bed {letter}".
  if (group.kind == Group::Kind::row) return say("row {row}", {{"row", group.index}});
  if (group.kind == Group::Kind::column) return say("column {column}", {{"column", group.index}});
  // Translators: a flower bed, one of the regions into which a puzzle's board is divided.
  return say("bed {letter}", {{"letter", static_cast<char>('A' + group.index)}});
}

}  // namespace queens::game
