#include "cli/text_file.hpp"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <new>
#include <system_error>

#include "queens/text.hpp"

namespace queens::cli {

PathKind kind_of_path(const std::string& path) {
  if (path == "-") return PathKind::file;
  std::error_code problem;
  const std::filesystem::file_status status = std::filesystem::status(path, problem);
  if (is_directory(status)) return PathKind::folder;
  return exists(status) || problem == std::errc::permission_denied ? PathKind::file : PathKind::nothing;
}

Result<TextFile> TextFile::read(const std::string& path, std::size_t max_bytes) {
  const bool piped = path == "-";
  const std::string name = piped ? "Standard input" : cat('"', path, '"');
  const auto unreadable = [&name] {
    const std::string cause = std::generic_category().message(errno);
    return Error{cat(name, " cannot be read: ", cause, '.')};
  };
  const Error too_large{cat(name, " is too large: the limit is ", with_commas(max_bytes), " bytes.")};

  std::error_code not_a_plain_file;
  if (!piped && std::filesystem::file_size(path, not_a_plain_file) > max_bytes && !not_a_plain_file)
    return too_large;
  const auto close = [](std::FILE* stream) { static_cast<void>(std::fclose(stream)); };
  const std::unique_ptr<std::FILE, decltype(close)> opened(piped ? nullptr : std::fopen(path.c_str(), "rb"),
                                                           close);
  std::FILE* stream = piped ? stdin : opened.get();
  if (stream == nullptr) return unreadable();

  TextFile file;
  while (std::feof(stream) == 0) {
    constexpr std::size_t first_step = 65'536;
    const std::size_t step = std::min(first_step + file.size_ / 8, max_bytes + 1 - file.size_);
    file.reserve(file.size_ + step);
    file.size_ += std::fread(file.bytes_.get() + file.size_, 1, step, stream);
    if (std::ferror(stream) != 0) return unreadable();
    if (file.size_ > max_bytes) return too_large;
  }
  file.reserve(file.size_ + 1);
  if (file.text().starts_with("\xff\xfe") || file.text().starts_with("\xfe\xff")) return file.from_utf16();
  return file;
}

void TextFile::reserve(std::size_t capacity) {
  char* old = bytes_.release();
  void* moved = std::realloc(old, capacity);
  bytes_.reset(moved != nullptr ? static_cast<char*>(moved) : old);
  if (moved == nullptr) throw std::bad_alloc();
}

Result<TextFile> TextFile::from_utf16() {
  TextFile decoded;
  std::size_t room = size_ / 2 * 3;  // Two bytes of UTF-16 take at most three of UTF-8.
  decoded.reserve(room);
  char* from = bytes_.get();
  char* to = decoded.bytes_.get();
  std::size_t left = size_;
  iconv_t converter = iconv_open("UTF-8", "UTF-16");
  if (reinterpret_cast<std::intptr_t>(converter) == -1)
    return Error{"This system cannot read UTF-16. Save the board as UTF-8."};
  iconv(converter, &from, &left, &to, &room);
  iconv_close(converter);
  if (left > 0) return Error{"The text starts as UTF-16 does, but is not valid UTF-16."};
  decoded.size_ = to - decoded.bytes_.get();
  return decoded;
}

}  // namespace queens::cli
