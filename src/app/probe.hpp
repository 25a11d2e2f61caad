#pragma once

#include <any>
#include <utility>

#include "app/board_command.hpp"
#include "app/browser_event.hpp"
#include "queens/match.hpp"

namespace queens::app {

/// Lets a mode that does not yet match on its closed types ask a command what it is.
class Probe {
 public:
  template <typename T>
  Probe(T what) : what_(std::move(what)) {}
  template <typename... Ts>
  Probe(std::variant<Ts...> what) : what_(std::visit([](auto& each) { return std::any(each); }, what)) {}

  template <typename T>
  [[nodiscard]] const T* as() const {
    return std::any_cast<T>(&what_);
  }

 private:
  std::any what_;
};

}  // namespace queens::app
