#include "game/explore/methods.hpp"

namespace queens::game {
namespace {

using StepKind = TraceStep::Kind;

// Translators: this and the lines below are pseudocode, in which "search" is the name of the routine.
constexpr CodeLine report_line{phrase("if full, report; else search"), 1, StepKind::solution};
constexpr CodeLine strike_line{phrase("place a queen; strike out squares"), 1, StepKind::place};
constexpr CodeLine dead_end_line{phrase("if a column has none, skip to lift"), 1, StepKind::dead_end};
constexpr CodeLine restore_line{phrase("lift the queen; restore the squares"), 1, StepKind::lift};

/// By Method.
constexpr std::array<MethodFacts, method_count> method_facts{{
    {"backtracking",
     // Translators: the short name of "Backtracking", on a narrow button.
     phrase("Backtrack"),
     phrase("Backtracking"),
     {{{phrase("search: for each row of the next column"), 0, StepKind::start},
       {phrase("if it is attacked, try the next row"), 1, StepKind::reject},
       {phrase("place a queen"), 1, StepKind::place},
       report_line,
       {phrase("lift the queen"), 1, StepKind::lift}}}},
    {"forward",
     // Translators: the short name of "Forward checking", on a narrow button.
     phrase("Forward"),
     phrase("Forward checking"),
     {{{phrase("search: for each square left in next column"), 0, StepKind::start},
       strike_line,
       dead_end_line,
       report_line,
       restore_line}}},
    {"fewest",
     // Translators: the short name of "Fewest options first", on a narrow button.
     phrase("Fewest"),
     phrase("Fewest options first"),
     {{{phrase("search: for each square of tightest column"), 0, StepKind::start},
       strike_line,
       dead_end_line,
       report_line,
       restore_line}}},
    {"repair",
     // Translators: the short name of "Min-conflicts repair", on a narrow button.
     phrase("Repair"),
     phrase("Min-conflicts repair"),
     {{{phrase("scatter the queens, one to a column"), 0, StepKind::scatter},
       // Translators: {moves} is 30, and {starts} below is 20.
       {phrase("up to {moves} times: pick an attacked one"), 0, StepKind::pick},
       {phrase("move her to the fewest conflicts"), 1, StepKind::move},
       {phrase("if none is attacked, report and stop"), 0, StepKind::solution},
       {phrase("start again; after {starts} starts, give up"), 0, StepKind::give_up}}}},
}};

}  // namespace

std::string CodeLine::words() const {
  return say(text, {{"moves", repair_moves}, {"starts", repair_starts}});
}

const MethodFacts& facts_of(Method method) {
  return method_facts[static_cast<std::size_t>(method)];
}

std::optional<Method> method_named(std::string_view key) {
  for (int i = 0; i < method_count; ++i) {
    if (method_facts[i].key == key) return static_cast<Method>(i);
  }
  return std::nullopt;
}

}  // namespace queens::game
