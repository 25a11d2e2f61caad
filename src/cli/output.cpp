#include "cli/output.hpp"

#include "formats/board_text.hpp"
#include "queens/text.hpp"

namespace queens::cli {
namespace {

/// Fills the open array of `json` and prints it, without holding all of its text.
void print_with_rows(Json json, std::span<const int> rows) {
  constexpr std::size_t batch = 8192;
  for (std::size_t x = 0; x < rows.size(); ++x) {
    json.add(rows[x]);
    if (x % batch == batch - 1) print(json.take());
  }
  print(json.str());
}

std::string_view status_name(ExitStatus status) {
  if (status == ExitStatus::no) return "impossible";
  return status == ExitStatus::gave_up ? "gave_up" : "bad_input";
}

}  // namespace

void Output::answer(std::string_view text, const Json& object) const {
  print(json_ ? object.str() : std::string(text));
  print("\n");
}

void Output::answer(std::span<const int> rows, bool as_grid, const Json& object) const {
  if (json_) {
    print_with_rows(Json(object).open_array("solution"), rows);
  } else if (as_grid) {
    print(formats::write_grid(placement_of(rows)));
  } else {
    print_with_rows(Json::array(), rows);
  }
  print("\n");
}

ExitStatus Output::fail(ExitStatus status, std::string_view message, Json details,
                        std::string_view name) const {
  print_note(cat(status == ExitStatus::bad_input ? "queens: " : "", message));
  if (json_)
    answer({}, details.add("status", name.empty() ? status_name(status) : name).add("message", message));
  return status;
}

}  // namespace queens::cli
