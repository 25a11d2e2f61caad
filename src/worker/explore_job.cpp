#include "formats/board_text.hpp"
#include "game/explore/gallery.hpp"
#include "worker/jobs.hpp"

namespace queens::worker {

// The request is one line, `heat BOARD ROW` or `gallery N ROW`, and the reply is that row's slice.
std::string run_explore_job(const formats::Record& request) {
  const formats::RecordLine& gallery = request.line("gallery");
  if (const std::optional<int> n = gallery.number(0, 1, game::max_survey_size)) {
    const std::optional<int> row = gallery.number(1, 0, *n - 1);
    return row ? game::Gallery::slice(*n, *row) : "";
  }
  const formats::RecordLine& heat = request.line("heat");
  const Result<formats::BoardText> board =
      formats::read_board(heat.word(0), {.max_size = game::max_survey_size});
  const std::optional<int> row = board ? heat.number(1, 0, board->placement.n - 1) : std::nullopt;
  return row ? game::HeatMap::slice(board->placement, *row) : "";
}

}  // namespace queens::worker
