#include "cli/commands.hpp"
#include "game/puzzle/generate.hpp"

namespace queens::cli {

ExitStatus run_puzzle(const PuzzleOptions& options, const Output& output) {
  const std::optional<game::Level> level = game::parse_level(options.level.value_or("easy"));
  if (!options.n || !level) return output.refuse("Give a size, and a level of easy, medium or hard.");
  const Result<Placement> puzzle = game::generate_puzzle(*options.n, *level, options.seed.value_or(0));
  if (!puzzle) return output.refuse(puzzle.error().message);
  output.answer(formats::write_grid(*puzzle), Json().text("board", formats::write_board(*puzzle)));
  return ExitStatus::yes;
}

}  // namespace queens::cli
