#include <array>

#include "cli/beds_hint.hpp"
#include "cli/commands.hpp"
#include "game/hint.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

/// A terminal has no frame to draw, so it can search longer than the page does.
constexpr int hint_effort = 100;

/// By Hint::Kind.
constexpr std::array<std::string_view, 5> hint_statuses{"solved", "place", "lift", "impossible", "gave_up"};

std::string board_after(Placement placement, const game::Hint& hint) {
  for (const Square queen : hint.lift) std::erase(placement.queens, queen);
  if (hint.place) placement.queens.push_back(*hint.place);
  return formats::write_board(placement);
}

}  // namespace

ExitStatus run_hint(const HintOptions& options, const Output& output) {
  const Result<formats::BoardText> board = load_board(options.board);
  if (!board) return output.refuse(board.error().message);
  if (board->placement.rules.has_regions()) return hint_among_beds(board->placement, output);
  const game::Hint hint = game::next_hint(board->placement, {}, {}, hint_effort);

  Json object = Json::object();
  object.add("status", hint_statuses[static_cast<std::size_t>(hint.kind)]).add("message", hint.text);
  if (hint.place)
    object.add("place", formats::json_square(*hint.place))
        .add("rule", hint.rule ? rule_name(*hint.rule) : "search");
  if (!hint.lift.empty()) object.add("lift", formats::json_squares(hint.lift)).add("fewest", hint.fewest);
  const bool moves = hint.place || !hint.lift.empty();
  const std::string next = moves ? board_after(board->placement, hint) : "";
  if (moves) object.add("next", next);
  output.answer(hint.text, object);
  if (moves && !output.json()) {
    flush_output();
    print_note(cat("After that: ", next));
  }

  if (hint.kind == game::Hint::Kind::impossible) return ExitStatus::no;
  return hint.kind == game::Hint::Kind::gave_up ? ExitStatus::gave_up : ExitStatus::yes;
}

}  // namespace queens::cli
