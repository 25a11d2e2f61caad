#include "queens/constructions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "queens/text.hpp"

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

std::optional<Error> why_not_line(int n, int slope) {
  if (line_works(n, slope)) return std::nullopt;
  const std::string none = n % 2 != 0 && n % 3 != 0 ? ""
                                                    : cat(" No line works on ", n, ", because ",
                                                          n % 2 == 0 ? 2 : 3, " divides it.");
  for (const int step : {0, -1, 1}) {
    const std::int64_t value = std::int64_t{slope} + step;
    const int factor = std::gcd(wrapped(value, n), n);
    if (factor == 1) continue;
    const std::string_view name = step == 0 ? "a" : (step < 0 ? "a - 1" : "a + 1");
    return Error{cat("The slope a = ", slope, " fails: ", name, " = ", value, " and ", n,
                     " are both multiples of ", factor, ", so columns 0 and ", n / factor, " share a ",
                     step == 0 ? "row." : "diagonal, counting those that wrap round the board.", none)};
  }
  return std::nullopt;
}

std::optional<Error> why_not_even(Rule rule, int n) {
  const int number = rule == Rule::even_one ? 1 : 2;
  const int failing = rule == Rule::even_one ? 2 : 0;
  if (n % 2 != 0) return Error{cat("Even rule ", number, " needs an even size, and ", n, " is odd.")};
  if (n % 6 != failing) return std::nullopt;
  return Error{cat("Even rule ", number, " fails when the size leaves ", failing, " on division by 6, as ", n,
                   " does. Even rule ", 3 - number, " works there.")};
}

std::optional<Error> why_not_corner(const Construction& construction) {
  const int n = construction.n;
  if (n % 2 == 0 || n < 5) return Error{cat("The corner rule needs an odd size of at least 5, not ", n, ".")};
  if (construction.even_rule != Rule::even_one && construction.even_rule != Rule::even_two) {
    return Error{"The corner rule extends one of the two even rules."};
  }
  return why_not_even(construction.even_rule, n - 1);
}

std::optional<Error> why_not_product(const Construction& construction) {
  const int n = construction.n;
  const int block = construction.block;
  if (block == 0) {
    return Error{
        cat("The product needs a size p·q where q is at least 4, p is at least 5, and neither 2 nor 3 "
            "divides p. There is no such way to write ",
            n, ".")};
  }
  if (block < 5 || n % block != 0 || n / block < 4) {
    return Error{cat("The product needs a block of at least 5 that goes into ", n,
                     " exactly, 4 times or more, and ", block, " does not.")};
  }
  return why_not_line(block, construction.slope);
}

std::string line_formula(int n, int slope, int offset) {
  if (offset == 0) return cat(slope, "x mod ", n);
  return cat('(', slope, offset < 0 ? "x - " : "x + ", offset < 0 ? -std::int64_t{offset} : offset, ") mod ",
             n);
}

std::string even_formula(Rule rule, int n) {
  const int half = n / 2;
  if (rule == Rule::even_one) return cat("y = 2x + 1 for x < ", half, ", then 2x mod ", n);
  return cat("y = (2x + ", half - 1, ") mod ", n, " for x < ", half, ", then (2x + ", half + 2, ") mod ", n);
}

Result<Solution> checked(std::vector<int> rows) {
  std::optional<Solution> solution = Solution::from_rows(std::move(rows));
  if (!solution) return Error{"The rule's queens fail the permutation test."};
  return std::move(*solution);
}

Error size_out_of_range() {
  return {cat("The size must be from 0 to ", with_commas(max_list_size), ".")};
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

std::optional<Error> why_not(const Construction& construction) {
  const int n = construction.n;
  if (n < 0 || n > max_list_size) return size_out_of_range();
  if (n == 2 || n == 3) {
    return Error{cat("The ", n, " × ", n, " board is impossible: however ", n,
                     " queens stand, two of them attack each other.")};
  }
  if (construction.rule == Rule::line) return why_not_line(n, construction.slope);
  if (construction.rule == Rule::corner) return why_not_corner(construction);
  if (construction.rule == Rule::product) return why_not_product(construction);
  return why_not_even(construction.rule, n);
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
      return cat(even_formula(construction.even_rule, n - 1), ", and a queen at (", n - 1, ", ", n - 1, ")");
    case Rule::product:
      return cat("y = ", block, "·f[x div ", block, "] + ",
                 line_formula(block, construction.slope, construction.offset), ", where f solves ",
                 block > 0 ? n / block : 0);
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
        "The inner solution must be toroidal: its diagonals must stay apart when they wrap round the board."};
  }
  if (outer.empty() || (outer.size() != 1 && outer.size() != inner.rows().size())) {
    return Error{cat("The product needs one outer solution, or ", inner.size(), " of them.")};
  }
  const int blocks = outer.front().size();
  if (std::any_of(outer.begin(), outer.end(),
                  [blocks](const Solution& part) { return part.size() != blocks; })) {
    return Error{"The outer solutions must all have the same size."};
  }
  if (std::int64_t{blocks} * inner.size() > max_list_size) return size_out_of_range();
  const int n = blocks * inner.size();
  std::vector<int> rows(n);
  for (int x = 0; x < n; ++x) rows[x] = product_row_at(inner, outer, x);
  return checked(std::move(rows));
}

}  // namespace queens
