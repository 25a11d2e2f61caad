// A progress file, imported over a game that is under way.

#include "entry.hpp"

void fuzz(std::string_view input) {
  Page page;
  page.open("board=1,_,_,_,_");
  page.host_command("board", "1 3 _ _ _");
  const std::string before = page.exported();
  page.import(input);
  if (!page.took_import()) return require_same(before, page.exported(), "a refused file changes nothing");
  require_export_survives(page);
  page.play_everywhere();
}
