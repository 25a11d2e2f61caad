#include "app/play/advice.hpp"
#include "queens/match.hpp"
#include "queens/text.hpp"

namespace queens::app {
namespace {

void draw_garden_hint(const game::Hint& hint, Scene& scene) {
  scene.pattern = hint.pattern;
  scene.to_lift = hint.lift;
  if (hint.place) scene.targets = {*hint.place};
}

/// The group that the reason is about, the squares that it rests on, and the lines between them.
void draw_puzzle_hint(const game::PuzzleHint& hint, const RuleSet& rules, Scene& scene) {
  using Kind = game::PuzzleHint::Kind;
  (hint.kind == Kind::wrong_queen ? scene.to_lift : scene.targets) = hint.squares;
  for (const Square square : hint.support) scene.flags[scene.index(square)] |= is_highlighted;
  if (!hint.group) return;

  for (const Square square : rules.squares_of(*hint.group, scene.n)) {
    std::uint8_t& flags = scene.flags[scene.index(square)];
    flags |= is_highlighted;
    // The reason counts the group's free squares, so the others are crossed out even without automatic marks.
    if (hint.kind != Kind::wrong_queen && scene.has(square, is_attacked)) flags |= has_mark;
  }
  if (hint.kind == Kind::place) return;

  std::vector<Square> supposed{hint.squares.front()};
  scene.notes.resize(scene.flags.size());
  for (const Square queen : hint.forced) {
    scene.notes[scene.index(queen)] = cat(supposed.size());
    supposed.push_back(queen);
  }
  for (const Square square : hint.support) {
    if (const auto attacker = rules.attacker_of(square, supposed))
      scene.pattern.push_back({*attacker, square});
  }
}

}  // namespace

void draw_hint(const ShownHint& shown, const game::Board& board, Scene& scene) {
  match(
      shown.advice, [&](const GardenAdvice& garden) { draw_garden_hint(garden.hint, scene); },
      [&](const game::PuzzleHint& hint) { draw_puzzle_hint(hint, board.rules(), scene); },
      [&](RockAdvice rock) { scene.targets = {rock.square}; });
}

}  // namespace queens::app
