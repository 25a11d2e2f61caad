#include "game/puzzle/kind.hpp"

#include "queens/words.hpp"

namespace queens::game {

std::string_view kind_name(PuzzleKind kind) {
  return kind == PuzzleKind::beds ? "beds" : "rocks";
}

std::optional<PuzzleKind> parse_kind(std::string_view name) {
  for (const PuzzleKind kind : all_kinds) {
    if (kind_name(kind) == name) return kind;
  }
  return std::nullopt;
}

std::string kind_words(PuzzleKind kind) {
  return kind == PuzzleKind::beds ? say_as("kind of puzzle", "Flower beds")
                                  : say_as("kind of puzzle", "Rocks");
}

bool offers(PuzzleKind kind, int n, Level level) {
  return kind == PuzzleKind::beds ? generated_sizes(kind).holds(n) : offers(n, level);
}

Level nearest_level(PuzzleKind kind, int n, Level wanted) {
  return kind == PuzzleKind::beds ? wanted : nearest_level(n, wanted);
}

std::string why_not_offered(PuzzleKind kind, int n, Level level) {
  if (kind == PuzzleKind::rocks) return why_not_offered(n, level);
  const SizeRange sizes = generated_sizes(kind);
  return say("New flower-bed puzzles go from {least} × {least} to {most} × {most}.",
             {{"least", sizes.least}, {"most", sizes.most}});
}

}  // namespace queens::game
