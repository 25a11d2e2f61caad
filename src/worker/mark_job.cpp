#include "game/square_words.hpp"
#include "queens/text.hpp"
#include "worker/jobs.hpp"
#include "worker/marking.hpp"

namespace queens::worker {

// The reply is the summary on one line, and then a line for each remark: its words, a tab, and any board.
std::string run_mark_job(std::string_view request) {
  if (request.empty() || request[0] < '0' || request[0] > '0' + static_cast<int>(game::Labels::none))
    return {};
  const game::LabelsInForce labels(static_cast<game::Labels>(request[0] - '0'));
  const std::string_view text = request.substr(1);
  constexpr std::size_t examples = 5;
  constexpr int longest_list = 2'000'000;  // Also lets through the text of all solutions of size 14.
  Marker marker(examples);
  const Result<std::string> note = formats::read_boards(
      text, {.max_size = longest_list},
      [&marker](int line, Result<formats::BoardText>& board) { marker.add(line, board); });
  if (!note) return note.error().message;
  const Marking marking = marker.finish(*note);
  std::string reply = summary_of(marking);
  for (const auto* remarks :
       {&marking.wrong_examples, &marking.duplicate_examples, &marking.missing_examples}) {
    for (const Remark& remark : *remarks) reply += cat('\n', remark.words, '\t', remark.board);
  }
  return cat(reply, '\n', marking.note);
}

}  // namespace queens::worker
