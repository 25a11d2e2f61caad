#include <catch2/catch_test_macros.hpp>

#include "visit.hpp"

namespace queens::app {

TEST_CASE("Back and Forward retrace the menus that led to a sheet", "[sheets]") {
  Visit visit;
  const auto shows = [&](SheetId sheet, SheetId menu) {
    return visit.view().sheet == sheet && visit.view().menu == menu;
  };
  for (const SheetId sheet : {SheetId::more, SheetId::group, SheetId::names}) visit.send(ShowSheet{sheet});
  CHECK(shows(SheetId::names, SheetId::group));
  visit.send(SheetEntry{2});
  CHECK(shows(SheetId::group, SheetId::more));
  visit.send(SheetEntry{0});
  CHECK(shows(SheetId::none, SheetId::none));
  visit.send(SheetEntry{3});
  CHECK(shows(SheetId::names, SheetId::group));
  visit.send(ShowSheet{SheetId::more});
  CHECK(shows(SheetId::more, SheetId::none));

  // The album is no menu, so a sheet that opens from it takes its place.
  visit.send(ShowAlbum{4, {}});
  visit.send(ShowSheet{SheetId::share});
  CHECK(shows(SheetId::share, SheetId::more));
  visit.send(SheetEntry{3});
  CHECK(shows(SheetId::none, SheetId::none));
  visit.send(ShowAlbum{4, {}});
  CHECK(shows(SheetId::album, SheetId::none));
}

}  // namespace queens::app
