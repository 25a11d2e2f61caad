#pragma once

#include <optional>
#include <string_view>

#include "formats/record.hpp"

namespace queens::app {

/// A part of the state that is kept between visits, as one record under its own key.
class Stored {
 public:
  virtual ~Stored() = default;

  /// The storage key, which is also the record's kind.
  [[nodiscard]] virtual std::string_view key() const = 0;
  virtual void write(formats::RecordWriter& out) const = 0;
  /// Takes the whole record, or returns why not and changes nothing. It is called at start-up, after an
  /// import, and whenever another tab saves.
  [[nodiscard]] virtual std::optional<Error> read(const formats::Record& record) = 0;
};

}  // namespace queens::app
