#include <array>

#include "cli/commands.hpp"
#include "game/explore/methods.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

/// By TraceStep::Kind.
constexpr std::array step_kind_keys{"start",    "place",   "solution", "reject", "lift",
                                    "dead_end", "scatter", "pick",     "move",   "give_up"};

Json step_json(int number, const game::TraceStep& step, int n) {
  using Kind = game::TraceStep::Kind;
  Json json =
      Json::object().add("step", number).add("kind", step_kind_keys[static_cast<std::size_t>(step.kind)]);
  const bool repairs = step.method == game::Method::repair;
  if (repairs ? step.kind == Kind::pick || step.kind == Kind::move : step.kind != Kind::start)
    json.add("square", formats::json_square(step.square));
  json.open_array("rows");
  for (int x = 0; x < n; ++x) {
    if (x < std::ssize(step.rows) && step.rows[x] != no_queen) {
      json.add(step.rows[x]);
    } else {
      json.add(nullptr);
    }
  }
  json.close_array();
  if (repairs) json.add("pairs", step.pairs);
  return json.add("message", game::explain(step, n));
}

Json work_json(game::Work work) {
  return Json::object().add("placements", work.placements).add("tests", work.tests);
}

std::string work_words(game::Work work) {
  return cat("placements ", work.placements, ", squares tested ", work.tests);
}

}  // namespace

ExitStatus run_trace(const TraceOptions& options, const Output& output) {
  const int n = options.n;
  if (n < 1 || n > game::max_trace_size)
    return output.refuse(cat("N must be from 1 to ", game::max_trace_size, " for a trace."));
  const std::optional<game::Method> method = game::method_named(options.method.value_or("backtracking"));
  if (!method) return output.refuse(say(game::unknown_method));
  const bool repairs = method == game::Method::repair;
  if (options.seed && !repairs)
    return output.refuse("--seed needs --method repair: the other methods make no random choice.");
  const int seed = options.seed.value_or(game::first_repair_seed);
  if (seed > game::max_repair_seed)
    return output.refuse(cat("--seed is too large: the limit is ", with_commas(game::max_repair_seed), '.'));

  const game::Trace trace(n, *method, seed);
  Json details = Json::object().add("n", n).add("method", game::facts_of(*method).key);
  if (repairs) details.add("seed", seed);
  details.open_array("steps", Json::Layout::line_each);
  for (int number = 0; number <= trace.last_step(); ++number) {
    const game::TraceStep step = trace.at(number);
    print(output.json() ? details.add(step_json(number, step, n)).take()
                        : cat(number, '\t', game::explain(step, n), '\n'));
  }
  const std::size_t solutions = trace.solution_steps().size();
  details.close_array().add("solutions", solutions).add("total", work_json(trace.work()));
  if (const std::optional<game::Work> first = trace.work_to_first()) {
    details.add("to_first", work_json(*first));
    if (!output.json()) print(cat("To the first solution: ", work_words(*first), '\n'));
  } else {
    details.add("to_first", nullptr);
  }
  if (!output.json())
    print(cat("In all: steps ", trace.last_step(), ", solutions ", solutions, ", ", work_words(trace.work()),
              '\n'));
  if (repairs && solutions == 0)
    return output.fail(ExitStatus::gave_up, game::explain(trace.at(trace.last_step()), n), details);
  if (output.json()) output.answer({}, details.add("status", "traced"));
  return ExitStatus::yes;
}

}  // namespace queens::cli
