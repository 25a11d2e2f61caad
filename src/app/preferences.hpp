#pragma once

#include <string>
#include <vector>

#include "app/stored.hpp"

namespace queens::app {

inline constexpr std::size_t max_name_bytes = 96;

/// The look: how boards are shown, in every mode.
struct Preferences {
  bool chess_queens = false;
  bool shade_attacked = false;
  bool large_view = false;
  int turn = 0;                    ///< Quarter turns clockwise, 0 to 3.
  std::vector<std::string> names;  ///< By person; an empty or missing name means the usual one.

  [[nodiscard]] std::string name_of(int person) const;
  /// Scripts take a status that begins with "Solved" for a win, so a name that begins so is quoted.
  [[nodiscard]] std::string name_in_sentence(int person) const;

  friend bool operator==(const Preferences&, const Preferences&) = default;
};

class StoredPreferences final : public Stored, public Preferences {
 public:
  /// Takes `next`, brought within the limits.
  void assign(Preferences next);

  [[nodiscard]] std::string_view key() const override { return "preferences"; }
  void write(formats::RecordWriter& out) const override;
  [[nodiscard]] std::optional<Error> read(const formats::Record& record) override;
};

}  // namespace queens::app
