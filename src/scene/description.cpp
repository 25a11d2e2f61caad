#include "scene/description.hpp"

#include "game/square_words.hpp"

namespace queens::scene {

std::string square_label(const Scene& scene, Square square) {
  std::string label = game::square_words(square);
  if (scene.has(square, has_queen)) {
    const Piece* piece = scene.piece_at(square);
    label += piece == nullptr || piece->name.empty() ? ", queen" : cat(", queen ", piece->name);
  }
  if (scene.has(square, has_rock)) label += ", rock";
  if (scene.has(square, has_mark)) label += ", marked";
  if (scene.has(square, is_attacked)) label += ", attacked";
  if (!scene.notes.empty() && !scene.notes[scene.index(square)].empty()) {
    label += cat(", ", scene.notes[scene.index(square)]);
  }
  return label;
}

}  // namespace queens::scene
