#include "queens/constructions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "queens/match.hpp"
#include "queens/text.hpp"
#include "queens/words.hpp"

namespace queens {
namespace {

constexpr std::array<std::string_view, all_rules.size()> rule_names{"line", "even1", "even2", "corner",
                                                                    "product"};

/// The remainder in 0..n-1, for negative values too.
int wrapped(std::int64_t value, int n) {
  const int remainder = static_cast<int>(value % n);
  return remainder < 0 ? remainder + n : remainder;
}

int line_row(int n, int slope, int offset, int x) {
  return wrapped(std::int64_t{slope} * x + offset, n);
}

int even_row(Rule rule, int n, int x) {
  const bool left_half = x < n / 2;
  if (rule == Rule::even_one) return (left_half ? 2 * x + 1 : 2 * x) % n;
  return (n / 2 + 2 * x + (left_half ? -1 : 2)) % n;
}

/// The row by any rule but the product.
int simple_row(const Construction& construction, int x) {
  const int n = construction.n;
  if (construction.rule == Rule::line) return line_row(n, construction.slope, construction.offset, x);
  if (construction.rule != Rule::corner) return even_row(construction.rule, n, x);
  return x == n - 1 ? x : even_row(construction.even_rule, n - 1, x);
}

Rule even_rule_for(int n) {
  return n % 6 == 2 ? Rule::even_two : Rule::even_one;
}

/// The least p that has a line and leaves a q of at least 4, or 0. The least such p is a prime.
int block_for(int n) {
  int rest = n;
  while (rest > 0 && rest % 2 == 0) rest /= 2;
  while (rest > 0 && rest % 3 == 0) rest /= 3;
  int block = 5;
  while (block <= rest / block && rest % block != 0) block += 2;
  if (block > rest / block) block = rest;
  return block >= 5 && n / block >= 4 ? block : 0;
}

std::optional<ConstructionFault> line_fault(int n, int slope) {
  if (line_works(n, slope)) return std::nullopt;
  for (const int step : {0, -1, 1}) {
    const int factor = std::gcd(wrapped(std::int64_t{slope} + step, n), n);
    if (factor != 1) return construction_fault::SharedFactor{n, slope, step, factor};
  }
  return std::nullopt;
}

std::optional<ConstructionFault> even_fault(Rule rule, int n) {
  if (n % 2 != 0) return construction_fault::OddSize{rule, n};
  if (n % 6 == (rule == Rule::even_one ? 2 : 0)) return construction_fault::WrongRemainder{rule, n};
  return std::nullopt;
}

std::optional<ConstructionFault> corner_fault(const Construction& construction) {
  const int n = construction.n;
  if (n % 2 == 0 || n < 5) return construction_fault::CornerSize{n};
  if (construction.even_rule != Rule::even_one && construction.even_rule != Rule::even_two)
    return construction_fault::CornerBase{};
  return even_fault(construction.even_rule, n - 1);
}

std::optional<ConstructionFault> product_fault(const Construction& construction) {
  const int n = construction.n;
  const int block = construction.block;
  if (block == 0) return construction_fault::NoBlock{n};
  if (block < 5 || n % block != 0 || n / block < 4) return construction_fault::BlockDoesNotFit{n, block};
  return line_fault(block, construction.slope);
}

std::string shared_factor_words(const construction_fault::SharedFactor& fault) {
  const std::string_view term = fault.step == 0 ? "a" : (fault.step < 0 ? "a - 1" : "a + 1");
  return say(fault.step == 0
                 ? phrase("The slope a = {slope} fails: {equation} and {n} are both multiples of {factor}, "
                          "so columns 0 and {column} share a row.")
                 : phrase("The slope a = {slope} fails: {equation} and {n} are both multiples of {factor}, "
                          "so columns 0 and {column} share a diagonal, counting those that wrap round the "
                          "board."),
             {{"slope", fault.slope},
              {"equation", cat(term, " = ", std::int64_t{fault.slope} + fault.step)},
              {"n", fault.n},
              {"factor", fault.factor},
              {"column", fault.n / fault.factor}});
}

int even_rule_number(Rule rule) {
  return rule == Rule::even_one ? 1 : 2;
}

std::string line_formula(int n, int slope, int offset) {
  if (offset == 0) return cat(slope, "x mod ", n);
  return cat('(', slope, offset < 0 ? "x - " : "x + ", offset < 0 ? -std::int64_t{offset} : offset, ") mod ",
             n);
}

std::string even_formula(Rule rule, int n) {
  const int half = n / 2;
  const bool first = rule == Rule::even_one;
  // Translators: {left} and {right} are the formulas for the two halves of the board.
  return say("{left} for x < {half}, then {right}",
             {{"left", first ? cat("y = 2x + 1") : cat("y = (2x + ", half - 1, ") mod ", n)},
              {"half", half},
              {"right", first ? cat("2x mod ", n) : cat("(2x + ", half + 2, ") mod ", n)}});
}

Result<Solution> checked(std::vector<int> rows) {
  std::optional<Solution> solution = Solution::from_rows(std::move(rows));
  if (!solution) return Error{say("The rule's queens fail the permutation test.")};
  return std::move(*solution);
}

}  // namespace

std::string_view rule_name(Rule rule) {
  return rule_names[static_cast<std::size_t>(rule)];
}

std::optional<Rule> rule_named(std::string_view name) {
  for (const Rule rule : all_rules) {
    if (rule_name(rule) == name) return rule;
  }
  return std::nullopt;
}

Construction construction_for(int n, Rule rule) {
  Construction construction{.rule = rule, .n = n};
  if (rule == Rule::corner && n > 0) construction.even_rule = even_rule_for(n - 1);
  if (rule == Rule::product) construction.block = block_for(n);
  return construction;
}

Construction construction_for(int n) {
  if (n % 2 == 0) return construction_for(n, even_rule_for(n));
  return construction_for(n, n % 3 == 0 ? Rule::corner : Rule::line);
}

bool line_works(int n, int slope) {
  if (n <= 0) return n == 0;
  const int a = wrapped(slope, n);
  return std::gcd(a, n) == 1 && std::gcd(a - 1, n) == 1 && std::gcd(a + 1, n) == 1;
}

std::optional<ConstructionFault> fault_of(const Construction& construction) {
  const int n = construction.n;
  if (n < 0 || n > max_list_size) return construction_fault::SizeOutOfRange{};
  if (n == 2 || n == 3) return construction_fault::NoSolution{n};
  if (construction.rule == Rule::line) return line_fault(n, construction.slope);
  if (construction.rule == Rule::corner) return corner_fault(construction);
  if (construction.rule == Rule::product) return product_fault(construction);
  return even_fault(construction.rule, n);
}

std::string fault_words(const ConstructionFault& fault) {
  using namespace construction_fault;
  return match(
      fault,
      [](SizeOutOfRange) {
        return say("The size must be from {least} to {most}.",
                   {{"least", 0}, {"most", with_commas(max_list_size)}});
      },
      [](NoSolution board) {
        return say(
            // Translators: {n} is 2 or 3.
            "The {n} × {n} board is impossible: however {n} queens stand, two of them attack each other.",
            {{"n", board.n}});
      },
      [](SharedFactor line) { return shared_factor_words(line); },
      [](OddSize even) {
        // Translators: the two rules for even sizes are numbered 1 and 2.
        return say("Even rule {rule} needs an even size, and {n} is odd.",
                   {{"rule", even_rule_number(even.rule)}, {"n", even.n}});
      },
      [](WrongRemainder even) {
        return say(
            "Even rule {rule} fails when the size leaves {remainder} on division by 6, as {n} does. "
            "Even rule {other} works there.",
            {{"rule", even_rule_number(even.rule)},
             {"remainder", even.n % 6},
             {"n", even.n},
             {"other", 3 - even_rule_number(even.rule)}});
      },
      [](CornerSize corner) {
        return say("The corner rule needs an odd size of at least 5, not {n}.", {{"n", corner.n}});
      },
      [](CornerBase) { return say("The corner rule extends one of the two even rules."); },
      [](NoBlock product) {
        return say(
            "The product needs a size p·q where q is at least 4, p is at least 5, and neither 2 nor 3 "
            "divides p. There is no such way to write {n}.",
            {{"n", product.n}});
      },
      [](BlockDoesNotFit product) {
        return say(
            "The product needs a block of at least 5 that goes into {n} exactly, 4 times or more, and "
            "{block} does not.",
            {{"n", product.n}, {"block", product.block}});
      });
}

std::optional<Error> why_not(const Construction& construction) {
  const std::optional<ConstructionFault> fault = fault_of(construction);
  if (!fault) return std::nullopt;
  const auto* line = std::get_if<construction_fault::SharedFactor>(&*fault);
  if (line == nullptr || std::gcd(line->n, 6) == 1) return Error{fault_words(*fault)};
  return Error{sentences({fault_words(*fault), say("No line works on {n}, because {factor} divides it.",
                                                   {{"n", line->n}, {"factor", line->n % 2 == 0 ? 2 : 3}})})};
}

int row_at(const Construction& construction, int x) {
  if (construction.rule != Rule::product) return simple_row(construction, x);
  const int block = construction.block;
  return block * simple_row(construction_for(construction.n / block), x / block) +
         line_row(block, construction.slope, construction.offset, x % block);
}

Result<Solution> construct(const Construction& construction) {
  if (std::optional<Error> reason = why_not(construction)) return std::move(*reason);
  std::vector<int> rows(construction.n);
  for (int x = 0; x < construction.n; ++x) rows[x] = row_at(construction, x);
  return checked(std::move(rows));
}

std::string formula(const Construction& construction) {
  const int n = construction.n;
  const int block = construction.block;
  switch (construction.rule) {
    case Rule::line:
      return cat("y = ", line_formula(n, construction.slope, construction.offset));
    case Rule::corner:
      return say("{formula}, and a queen at ({last}, {last})",
                 {{"formula", even_formula(construction.even_rule, n - 1)}, {"last", n - 1}});
    case Rule::product:
      // Translators: f is a solution of the board of size {size}.
      return say("{formula}, where f solves {size}",
                 {{"formula", cat("y = ", block, "·f[x div ", block, "] + ",
                                  line_formula(block, construction.slope, construction.offset))},
                  {"size", block > 0 ? n / block : 0}});
    default:
      return even_formula(construction.rule, n);
  }
}

bool is_toroidal(std::span<const int> rows) {
  if (!is_solution(rows)) return false;
  const int n = static_cast<int>(rows.size());
  std::vector<bool> sums(n);
  std::vector<bool> differences(n);
  for (int x = 0; x < n; ++x) {
    const int sum = (rows[x] + x) % n;
    const int difference = (rows[x] - x + n) % n;
    if (sums[sum] || differences[difference]) return false;
    sums[sum] = true;
    differences[difference] = true;
  }
  return true;
}

int product_row_at(const Solution& inner, std::span<const Solution> outer, int x) {
  const int block = inner.size();
  const int residue = x % block;
  return block * outer[outer.size() == 1 ? 0 : residue].row_at(x / block) + inner.row_at(residue);
}

Result<Solution> construct_product(const Solution& inner, std::span<const Solution> outer) {
  if (!is_toroidal(inner.rows())) {
    return Error{
        "The inner solution must be toroidal: its diagonals must stay apart when they wrap round the "
        "board."};
  }
  if (outer.empty() || (outer.size() != 1 && outer.size() != inner.rows().size())) {
    return Error{cat("The product needs one outer solution, or ", inner.size(), " of them.")};
  }
  const int blocks = outer.front().size();
  if (std::any_of(outer.begin(), outer.end(),
                  [blocks](const Solution& part) { return part.size() != blocks; })) {
    return Error{"The outer solutions must all have the same size."};
  }
  if (std::int64_t{blocks} * inner.size() > max_list_size)
    return Error{fault_words(construction_fault::SizeOutOfRange{})};
  const int n = blocks * inner.size();
  std::vector<int> rows(n);
  for (int x = 0; x < n; ++x) rows[x] = product_row_at(inner, outer, x);
  return checked(std::move(rows));
}

}  // namespace queens
