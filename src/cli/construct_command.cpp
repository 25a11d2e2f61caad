#include <cctype>

#include "cli/commands.hpp"
#include "queens/constructions.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

/// Letter case and punctuation do not matter, and "even" is whichever even rule works.
Result<Rule> rule_typed_as(std::string_view typed, int n) {
  std::string name;
  for (const unsigned char letter : typed) {
    if (std::isalnum(letter) != 0) name += static_cast<char>(std::tolower(letter));
  }
  if (name == "even") return n % 2 == 0 ? construction_for(n).rule : Rule::even_one;
  if (const std::optional<Rule> rule = rule_named(name)) return *rule;
  return Error{
      cat("There is no rule \"", typed, "\". The rules are line, even, even1, even2, corner and product.")};
}

Result<Construction> construction_asked_for(const ConstructOptions& options) {
  const bool has_line = options.slope || options.offset;
  Result<Rule> rule = has_line ? Rule::line : construction_for(options.n).rule;
  if (options.block) rule = Rule::product;
  if (options.rule) rule = rule_typed_as(*options.rule, options.n);
  if (!rule) return rule.error();
  if (has_line && *rule != Rule::line && *rule != Rule::product)
    return Error{"--slope and --offset go with the rules line and product only."};
  if (options.block && *rule != Rule::product) return Error{"--block goes with the rule product only."};
  Construction construction = construction_for(options.n, *rule);
  construction.slope = options.slope.value_or(construction.slope);
  construction.offset = options.offset.value_or(construction.offset);
  construction.block = options.block.value_or(construction.block);
  return construction;
}

}  // namespace

ExitStatus run_construct(const ConstructOptions& options, const Output& output) {
  const int limit = options.grid ? formats::max_grid_size : max_list_size;
  if (options.n > limit) {
    return output.refuse(
        cat("N is too large: the limit", options.grid ? " for a grid" : "", " is ", with_commas(limit), '.'));
  }
  const Result<Construction> construction = construction_asked_for(options);
  if (!construction) return output.refuse(construction.error().message);
  Json details = Json::object().add("n", options.n).add("rule", rule_name(construction->rule));
  const Result<Solution> solution = construct(*construction);
  if (!solution) {
    const bool impossible = why_not(construction_for(options.n)).has_value();
    return output.fail(ExitStatus::no, solution.error().message, details, impossible ? "" : "rule_fails");
  }
  const std::string symbols = formula(*construction);
  if (options.n > 1) print_note(cat("Rule ", rule_name(construction->rule), ": ", symbols, '.'));
  output.answer(solution->rows(), options.grid, details.add("status", "found").add("formula", symbols));
  return ExitStatus::yes;
}

}  // namespace queens::cli
