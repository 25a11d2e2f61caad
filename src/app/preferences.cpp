#include "app/preferences.hpp"

#include <array>
#include <utility>

#include "queens/placement.hpp"
#include "queens/words.hpp"

namespace queens::app {
namespace {

constexpr std::array usual_names{
    // Translators: this and the next 25 are the people's names. Any short names with different initials will
    // do.
    phrase("Ana"),  phrase("Ben"),  phrase("Cleo"), phrase("Dev"), phrase("Eli"),   phrase("Fay"),
    phrase("Gus"),  phrase("Hana"), phrase("Ivo"),  phrase("Jin"), phrase("Kai"),   phrase("Lena"),
    phrase("Max"),  phrase("Nia"),  phrase("Omar"), phrase("Pia"), phrase("Quinn"), phrase("Rosa"),
    phrase("Sam"),  phrase("Tia"),  phrase("Uma"),  phrase("Vik"), phrase("Wren"),  phrase("Xavi"),
    phrase("Yara"), phrase("Zed")};

void shorten_name(std::string& name) {
  if (name.size() <= max_name_bytes) return;
  std::size_t end = max_name_bytes;
  while (end > 0 && (name[end] & 0xC0) == 0x80) --end;  // Never cut a character in two.
  name.resize(end);
}

}  // namespace

std::string Preferences::name_of(int person) const {
  const auto index = static_cast<std::size_t>(person);
  if (index < names.size() && !trimmed(names[index]).empty()) return std::string(trimmed(names[index]));
  std::string usual = say(usual_names[index % usual_names.size()]);
  if (index < usual_names.size()) return usual;
  // Translators: once every name is in use, they repeat with a number: "Ana 2".
  return say("{name} {number}", {{"name", usual}, {"number", index / usual_names.size() + 1}});
}

std::string Preferences::name_in_sentence(int person) const {
  std::string name = name_of(person);
  if (!name.starts_with("Solved")) return name;
  return say("“{name}”", {{"name", name}});
}

void StoredPreferences::assign(Preferences next) {
  next.turn &= 3;
  if (next.names.size() > max_board_size) next.names.resize(max_board_size);
  for (std::string& name : next.names) shorten_name(name);
  static_cast<Preferences&>(*this) = std::move(next);
}

void StoredPreferences::write(formats::RecordWriter& out) const {
  out.line("view", {chess_queens ? 1 : 0, shade_attacked ? 1 : 0, large_view ? 1 : 0, turn}).line("names");
  for (const std::string& name : names) out.word(name);
}

std::optional<Error> StoredPreferences::read(const formats::Record& record) {
  const formats::RecordLine& view = record.line("view");
  const std::optional<int> queens = view.number(0, 0, 1);
  const std::optional<int> shade = view.number(1, 0, 1);
  const std::optional<int> large = view.number(2, 0, 1);
  const std::optional<int> quarters = view.number(3, 0, 3);
  if (!queens || !shade || !large || !quarters) return view.damaged();
  assign({*queens == 1, *shade == 1, *large == 1, *quarters, record.line("names").words, squares, labels,
          chose_pieces, theme});
  return std::nullopt;
}

void StoredLook::write(formats::RecordWriter& out) const {
  out.line("look", {own_.chose_pieces ? 1 : 0, static_cast<int>(own_.squares), static_cast<int>(own_.labels),
                    static_cast<int>(own_.theme)});
}

std::optional<Error> StoredLook::read(const formats::Record& record) {
  const formats::RecordLine& look = record.line("look");
  const std::optional<int> chose = look.number(0, 0, 1);
  const std::optional<int> squares = look.number(1, 0, 2);
  const std::optional<int> labels = look.number(2, 0, 3);
  const std::optional<int> theme = look.number(3, 0, 2);
  if (!chose || !squares || !labels || !theme) return look.damaged();
  own_.chose_pieces = *chose == 1;
  own_.squares = static_cast<scene::Squares>(*squares);
  own_.labels = static_cast<scene::Labels>(*labels);
  own_.theme = static_cast<ThemeChoice>(*theme);
  return std::nullopt;
}

}  // namespace queens::app
