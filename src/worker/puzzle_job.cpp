#include "formats/board_text.hpp"
#include "game/puzzle/generate.hpp"
#include "worker/jobs.hpp"

namespace queens::worker {

// The request is a line `order N LEVEL SEED KIND`; the reply is the puzzle's grid.
std::string run_puzzle_job(const formats::Record& request) {
  const formats::RecordLine& order = request.line("order");
  const std::optional<int> n = order.number(0, game::min_puzzle_size, game::max_puzzle_size);
  const std::optional<game::Level> level = game::parse_level(order.word(1));
  const std::optional<std::uint64_t> seed = parse_number<std::uint64_t>(order.word(2));
  const std::optional<game::PuzzleKind> kind = game::parse_kind(order.word(3));
  if (!n || !level || !seed || !kind) return {};
  const Result<Placement> puzzle = game::generate_puzzle({*n, *level, *seed, *kind});
  return puzzle ? formats::write_grid(*puzzle) : std::string();
}

}  // namespace queens::worker
