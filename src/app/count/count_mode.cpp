#include "app/mode.hpp"

namespace queens::app {
namespace {

class CountMode final : public Mode {
 public:
  std::optional<Error> open(const formats::Link& /*link*/, Context& /*context*/) override {
    return std::nullopt;
  }
  void apply(const Command& /*command*/, Context& /*context*/) override {}
  [[nodiscard]] ModeView view(const Context& /*context*/) const override {
    return {.status = "Not built yet."};
  }
  [[nodiscard]] formats::Link link() const override { return {}; }
};

}  // namespace

std::unique_ptr<Mode> make_count_mode() {
  return std::make_unique<CountMode>();
}

}  // namespace queens::app
