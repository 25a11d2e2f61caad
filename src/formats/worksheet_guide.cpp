#include "formats/markup.hpp"
#include "formats/worksheet.hpp"

namespace queens::formats {

std::string activity_guide_html() {
  const auto garden = [](const Placement& placement) {
    return picture_svg(picture_of(placement, true, true), Ink::paper);
  };
  return filled(
      "<h1>Play it with real people</h1>"
      "<p>Four people stand on a grid so that no two share a row, a column or a diagonal. You need chalk or "
      "masking tape, a tape measure or some string, and about 20 minutes.</p>"

      R"(<figure class="aside" style="width:48mm">$0Each side is 2.4 m (8 ft)</figure>)"
      "<h2>Chalk the grid</h2><ol>"
      "<li>Draw a square with sides of 2.4 m (8 ft). Its corners are true when both diagonals measure the "
      "same: 3.4 m (11 ft 4 in)."
      "<li>Mark the middle of each side, then the middle of each half. The marks are 60 cm (2 ft) apart."
      "<li>Join opposite marks to make 16 squares. Shade every other one, so that diagonals are easy to see."
      "</ol><p>For each extra player, add one row and one column. Wheelchairs need squares of about 1.2 m "
      "(4 ft).</p>"

      R"(<figure class="aside" style="width:48mm;clear:both">$1These two share a diagonal</figure>)"
      "<h2>Run the activity</h2><ol>"
      "<li>Let four people stand on any four squares. The others watch as referees."
      "<li>Each player points both arms along their row, then their column, then each diagonal. Anyone they "
      "point at, however far away, is a clash."
      "<li>Let the group agree who should move. One person moves at a time, and then everyone checks again."
      "<li>When nobody clashes, draw the answer on paper and swap with the referees. Can they find another?"
      "</ol>"

      R"(<h2 style="clear:both">Questions to ask</h2><ul>)"
      "<li>How many people stand in each row? <i>Exactly one, and one in each column.</i>"
      "<li>Can anybody stand in a corner? <i>Not on 4 × 4. Let them try every way.</i>"
      "<li>How many answers are there? <i>Two, and each is the mirror image of the other.</i>"
      "<li>What about three people on 3 × 3? <i>It cannot be done. Nor can two on 2 × 2.</i></ul>"

      "<h2>If they are stuck</h2><p>Ask anyone in a corner to step out of it. Then suggest standing a "
      "knight’s move apart: two squares along and one across. Or copy where everybody stands into Queens "
      "Garden, which says who should move where.</p>"
      "<p><b>This activity comes from the Bridges of Friendship Garden</b>, where it is played on part of a "
      "chessboard island.</p>",
      {garden({.n = 4}), garden({.n = 4, .queens = {{0, 1}, {2, 3}}})});
}

}  // namespace queens::formats
