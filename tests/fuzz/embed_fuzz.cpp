// What a host page controls in an embed: the frame's query on the first line, then one command a line, as
// "name text". The JavaScript that carries these messages has its own tests.

#include "entry.hpp"
#include "queens/text.hpp"

using namespace queens;

void fuzz(std::string_view input) {
  constexpr std::size_t most_commands = 6;
  const std::vector<std::string_view> lines = split(input, '\n');
  Page page(cat(lines[0], "&embed"));
  page.open("n=6");
  for (std::size_t i = 1; i < lines.size() && i <= most_commands; ++i) {
    const std::string_view name = lines[i].substr(0, lines[i].find(' '));
    page.host_command(name, lines[i].substr(name.size()));
  }
  // A query that cannot be read makes no embed.
  if (page.reported_board().empty()) return;
  require(page.saves().empty(), "an embed leaves the visitor's saves alone");

  Page other("embed");
  other.open("");
  other.host_command("board", page.reported_board());
  require_same(page.reported_board(), other.reported_board(), "a reported board can be set again");
}
