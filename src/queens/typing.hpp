#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// What keyboards of other languages type.
namespace queens {

/// With ASCII in place of Arabic-Indic and Persian digits, full-width characters, and Arabic and ideographic
/// punctuation. Wide spaces, no-break spaces and direction marks become spaces. The rest stays.
std::string with_plain_signs(std::string_view text);

/// A whole number in any of those digits. A space, a comma or the language's own separator may stand between
/// thousands, unless it is the language's decimal sign. Anywhere else it is refused: "1,5" is not 15.
std::optional<std::int64_t> typed_number(std::string_view text);

}  // namespace queens
