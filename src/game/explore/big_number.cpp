#include "game/explore/big_number.hpp"

#include <utility>
#include <vector>

#include "queens/text.hpp"

namespace queens::game {
namespace {

/// Nine decimal digits a limb, the lowest first.
using Limbs = std::vector<std::uint32_t>;
constexpr std::uint32_t limb_base = 1'000'000'000;

Limbs times(const Limbs& number, std::uint64_t factor) {
  // A 64-bit factor has at most three limbs.
  Limbs product(number.size() + 3);
  for (std::size_t shift = 0; factor > 0; factor /= limb_base, ++shift) {
    std::uint64_t carry = 0;
    for (std::size_t i = 0; i + shift < product.size(); ++i) {
      carry += product[i + shift] + (i < number.size() ? number[i] * (factor % limb_base) : 0);
      product[i + shift] = static_cast<std::uint32_t>(carry % limb_base);
      carry /= limb_base;
    }
  }
  while (product.size() > 1 && product.back() == 0) product.pop_back();
  return product;
}

}  // namespace

std::string power_product(std::uint64_t factor, std::uint64_t base, int exponent) {
  Limbs number = times({1}, factor);
  for (int i = 0; i < exponent; ++i) number = times(number, base);
  std::string digits = cat(number.back());
  for (std::size_t i = number.size() - 1; i-- > 0;) digits += cat(limb_base + number[i]).substr(1);
  return digits;
}

std::string grouped(std::string digits) {
  return with_separators(std::move(digits));
}

}  // namespace queens::game
