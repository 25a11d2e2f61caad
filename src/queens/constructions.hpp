#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "queens/result.hpp"
#include "queens/solution.hpp"

// Solutions by formula. docs/mathematics.md gives each rule and the sizes that it serves.
namespace queens {

/// The largest board that is built or checked as a list.
inline constexpr int max_list_size = 10'000'000;

enum class Rule : std::uint8_t { line, even_one, even_two, corner, product };

inline constexpr std::array all_rules{Rule::line, Rule::even_one, Rule::even_two, Rule::corner,
                                      Rule::product};

/// "line", "even1", "even2", "corner" or "product", as the command and links spell it.
std::string_view rule_name(Rule rule);
std::optional<Rule> rule_named(std::string_view name);

/// A rule with all its choices made. It need not work: see why_not().
struct Construction {
  Rule rule = Rule::line;
  int n = 0;
  /// a and b of y = (a·x + b) mod n. In a product, those of the line inside each block.
  int slope = 2;
  int offset = 0;
  /// The even rule that the corner extends.
  Rule even_rule = Rule::even_one;
  /// The product's p: each queen of a board of n / p becomes a block of p × p.
  int block = 0;

  friend bool operator==(const Construction&, const Construction&) = default;
};

/// `rule` on a board of n, with the corner's even rule and the product's block chosen to work if they can.
Construction construction_for(int n, Rule rule);

/// The simplest construction for n. It works for every n from 0 but 2 and 3.
Construction construction_for(int n);

/// The ways in which a construction can fail.
namespace construction_fault {

struct SizeOutOfRange {};
/// The size is 2 or 3.
struct NoSolution {
  int n;
};
/// `slope + step` and n have a common factor, so two queens share a row (step 0) or a diagonal (-1 or 1).
/// In a product, n is the size of a block.
struct SharedFactor {
  int n;
  int slope;
  int step;
  int factor;
};
/// An even rule was asked for an odd size.
struct OddSize {
  Rule rule;
  int n;
};
/// An even rule was asked for a size that only the other one serves.
struct WrongRemainder {
  Rule rule;
  int n;
};
/// The corner was asked for a size that is even, or less than 5.
struct CornerSize {
  int n;
};
/// The corner was asked to extend something other than an even rule.
struct CornerBase {};
/// No block makes a product of this size.
struct NoBlock {
  int n;
};
struct BlockDoesNotFit {
  int n;
  int block;
};

}  // namespace construction_fault

using ConstructionFault = std::variant<
    construction_fault::SizeOutOfRange, construction_fault::NoSolution, construction_fault::SharedFactor,
    construction_fault::OddSize, construction_fault::WrongRemainder, construction_fault::CornerSize,
    construction_fault::CornerBase, construction_fault::NoBlock, construction_fault::BlockDoesNotFit>;

/// Nothing if the construction gives a solution.
std::optional<ConstructionFault> fault_of(const Construction& construction);
std::string fault_words(const ConstructionFault& fault);

/// Nothing if the construction gives a solution, else its fault in words. Where a slope fails and so would
/// every other, a second sentence says so.
std::optional<Error> why_not(const Construction& construction);

/// Whether slope - 1, slope and slope + 1 are all coprime to n. Cheaper than why_not().
bool line_works(int n, int slope);

/// The row of column x, in constant time. A line or an even rule that fails can be evaluated too.
int row_at(const Construction& construction, int x);

/// The whole solution, checked, in linear time; or the reason why there is none.
Result<Solution> construct(const Construction& construction);

/// The rule in symbols: "y = (3x + 1) mod 7".
std::string formula(const Construction& construction);

/// Whether a solution's sums and differences are distinct mod n too, as those of every line are.
bool is_toroidal(std::span<const int> rows);

/// Row x of the general product of `inner`, a toroidal solution of size p, with `outer`: either one solution
/// of size q, or p of them, one for each residue of x mod p.
int product_row_at(const Solution& inner, std::span<const Solution> outer, int x);

/// The whole general product, checked; or the reason why its parts do not fit.
Result<Solution> construct_product(const Solution& inner, std::span<const Solution> outer);

}  // namespace queens
