#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace queens {

inline constexpr std::size_t max_catalogue_bytes = 2'000'000;

/// The translations of one language; by default English, which needs none. Copies share them.
class Language {
 public:
  /// Takes a catalogue as scripts/site/catalogues.js writes it, whole or not at all.
  static std::optional<Language> read(std::string_view catalogue);

  /// Such as "en" or "zh-Hans".
  [[nodiscard]] std::string_view tag() const;
  [[nodiscard]] bool is_english() const { return !contents_; }
  [[nodiscard]] bool right_to_left() const;
  /// What it was read from. Empty for English.
  [[nodiscard]] std::string_view catalogue() const;

  /// The translation of a template, in the form that suits `count` if it has several. Empty if there is none.
  [[nodiscard]] std::string_view find(std::string_view meaning, std::string_view english,
                                      std::uint64_t count = 1) const;

 private:
  struct Contents;
  std::shared_ptr<const Contents> contents_;
};

/// While it lives, the functions of queens/words.hpp speak this language on its thread. Otherwise they speak
/// English.
class LanguageInForce {
 public:
  explicit LanguageInForce(Language language);
  ~LanguageInForce();
  LanguageInForce(const LanguageInForce&) = delete;
  LanguageInForce& operator=(const LanguageInForce&) = delete;

 private:
  Language language_;
  const Language* outer_;
};

const Language& language_in_force();

/// Hebrew, Arabic, their neighbours and their presentation forms.
constexpr bool is_right_to_left(char32_t character) {
  return (character >= 0x590 && character <= 0x8ff) || (character >= 0xfb1d && character <= 0xfdff) ||
         (character >= 0xfe70 && character <= 0xfefc);
}

}  // namespace queens
