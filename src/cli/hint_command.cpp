#include "cli/commands.hpp"
#include "game/hint.hpp"

namespace queens::cli {

ExitStatus run_hint(const HintOptions& options, const Output& output) {
  const Result<formats::BoardText> board = load_board(options.board);
  if (!board) return output.refuse(board.error().message);
  const game::Hint hint = game::next_hint(board->placement);
  if (hint.kind == game::Hint::Kind::impossible) return output.fail(ExitStatus::no, hint.text);
  if (hint.kind == game::Hint::Kind::gave_up) return output.fail(ExitStatus::gave_up, hint.text);
  output.answer(hint.text, Json().text("message", hint.text));
  return ExitStatus::yes;
}

}  // namespace queens::cli
