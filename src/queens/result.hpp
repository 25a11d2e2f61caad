#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>

namespace queens {

/// A failure, as a whole sentence for the user that names the cause.
struct Error {
  std::string message;
};

/// A value or an Error. The page is built without exceptions.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : value_(std::move(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }
  T& operator*() { return *operator->(); }
  const T& operator*() const { return *operator->(); }
  T* operator->() {
    assert(value_);
    return &*value_;
  }
  const T* operator->() const {
    assert(value_);
    return &*value_;
  }
  [[nodiscard]] const Error& error() const {
    assert(!value_);
    return error_;
  }

 private:
  std::optional<T> value_;
  Error error_;
};

}  // namespace queens
