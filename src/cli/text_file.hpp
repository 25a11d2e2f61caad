#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string>
#include <string_view>

#include "queens/result.hpp"

namespace queens::cli {

enum class PathKind : std::uint8_t { nothing, file, folder };

/// "-" is a file: standard input.
PathKind kind_of_path(const std::string& path);

/// The whole of a file or a pipe, as UTF-8.
class TextFile {
 public:
  /// Reads `path`, or standard input for "-". UTF-16, which Windows programs write, is known by its
  /// byte-order mark. Past `max_bytes` it stops reading and refuses.
  static Result<TextFile> read(const std::string& path, std::size_t max_bytes);

  [[nodiscard]] std::string_view text() const { return {bytes_.get(), size_}; }

 private:
  void reserve(std::size_t capacity);
  Result<TextFile> from_utf16();

  /// A std::string would hold the old and the new text at once as it grew. realloc() need not, and that
  /// keeps a piped list of ten million within 200 MB.
  std::unique_ptr<char, void (*)(void*)> bytes_{nullptr, std::free};
  std::size_t size_ = 0;
};

}  // namespace queens::cli
