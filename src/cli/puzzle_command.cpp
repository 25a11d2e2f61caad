#include <random>

#include "cli/commands.hpp"
#include "cli/local_date.hpp"
#include "game/puzzle/completions.hpp"
#include "game/puzzle/daily.hpp"
#include "game/puzzle/generate.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

Result<game::PuzzleOrder> order_from(const PuzzleOptions& options) {
  const std::optional<game::PuzzleKind> kind = game::parse_kind(options.kind.value_or("rocks"));
  if (!kind) return Error{"--kind must be rocks or beds."};
  if (options.date) return game::daily_order(*options.date == "today" ? local_date() : *options.date, *kind);
  const int n = options.n.value_or(0);
  if (!game::generated_sizes(*kind).holds(n))
    return Error{game::why_not_offered(*kind, n, game::Level::easy)};
  const std::optional<game::Level> level =
      options.level ? game::parse_level(*options.level) : game::nearest_level(*kind, n, game::Level::easy);
  if (!level) return Error{"--level must be easy, medium or hard."};
  return game::PuzzleOrder{n, *level, options.seed ? *options.seed : std::random_device()(), *kind};
}

}  // namespace

ExitStatus run_puzzle(const PuzzleOptions& options, const Output& output) {
  const Result<game::PuzzleOrder> order = order_from(options);
  if (!order) return output.refuse(order.error().message);
  const std::string_view level = game::level_name(order->level);
  Json details = Json::object().add("n", order->n).add("level", level).add("seed", order->seed);
  details.add("kind", game::kind_name(order->kind));

  const Result<Placement> puzzle = game::generate_puzzle(*order);
  if (!puzzle) {
    return output.fail(
        game::offers(order->kind, order->n, order->level) ? ExitStatus::gave_up : ExitStatus::no,
        puzzle.error().message, details);
  }
  if (!options.seed) {
    print_note(cat("To get this puzzle again: queens puzzle ", order->n,
                   order->kind == game::PuzzleKind::beds ? " --kind beds" : "", " --level ", level,
                   " --seed ", order->seed));
  }
  details.add("status", "found").add("board", formats::write_grid(*puzzle, '/'));
  details.add("queens", formats::json_squares(puzzle->queens))
      .add("rocks", formats::json_squares(puzzle->rocks));
  output.answer(formats::write_grid(*puzzle),
                details.add("solution", formats::json_numbers(game::find_answer(*puzzle).rows)));
  return ExitStatus::yes;
}

}  // namespace queens::cli
