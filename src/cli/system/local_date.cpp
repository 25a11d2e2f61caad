#include "cli/local_date.hpp"

#include <array>
#include <ctime>

namespace queens::cli {

std::string local_date() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  std::array<char, 32> date{};
  return {date.data(), std::strftime(date.data(), date.size(), "%Y-%m-%d", &local)};
}

}  // namespace queens::cli
