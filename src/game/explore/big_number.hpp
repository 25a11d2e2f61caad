#pragma once

#include <cstdint>
#include <string>

namespace queens::game {

/// factor · base^exponent in decimal digits, exactly. The cost is the square of the answer's length.
std::string power_product(std::uint64_t factor, std::uint64_t base, int exponent);

/// "1024000000" is "1,024,000,000".
std::string grouped(std::string digits);

}  // namespace queens::game
