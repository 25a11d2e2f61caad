#pragma once

#include <optional>
#include <string_view>

#include "app/merger.hpp"
#include "formats/record.hpp"

namespace queens::app {

/// A part of the state that is kept between visits, as one record under its own key.
class Stored {
 public:
  virtual ~Stored() = default;

  /// The storage key, which is also the record's kind.
  [[nodiscard]] virtual std::string_view key() const = 0;
  virtual void write(formats::RecordWriter& out) const = 0;
  /// Takes the whole record, or returns why not and changes nothing. It is called at start-up, around an
  /// import, and whenever another tab saves.
  [[nodiscard]] virtual std::optional<Error> read(const formats::Record& record) = 0;
  /// Joins an imported record to what is here, and tells `merger` what that does. Merging a record twice is
  /// the same as once. This default is for settings, of which only one version can stand.
  [[nodiscard]] virtual std::optional<Error> merge(const formats::Record& record, Merger& merger) {
    return merger.takes_settings() ? read(record) : std::nullopt;
  }
  /// Whether losing it would hurt enough to ask the browser for lasting storage.
  [[nodiscard]] virtual bool worth_keeping() const { return false; }
};

}  // namespace queens::app
