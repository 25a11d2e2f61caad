#include "formats/worksheet.hpp"

#include <algorithm>

#include "formats/markup.hpp"
#include "queens/words.hpp"

namespace queens::formats {
namespace {

// Every page keeps within 180 × 250 mm, so that it fits either paper whichever one is in the printer.
constexpr std::string_view worksheet_frame =
    R"(<!doctype html><html lang="$3"><meta charset="utf-8"><title>$0</title>)"
    R"(<meta name="viewport" content="width=760"><style>@page{size:$1;margin:12mm}body{margin:0})"
    "section{width:180mm;margin:auto;color:#000;font:11.5pt/1.35 system-ui,sans-serif}"
    "section+section{break-before:page}"
    "section header{display:flex;justify-content:space-between;font-size:10pt;margin-bottom:5mm}"
    "section h1{font-size:20pt;margin:0}section h2{font-size:13pt;margin:4mm 0 0}"
    "section p,section ol,section ul{margin:1.5mm 0}"
    "section svg{display:block;width:100%;height:auto}"
    "section figure{margin:0;break-inside:avoid;font-size:10pt}"
    ".boards{display:flex;flex-wrap:wrap;justify-content:center;gap:4mm 10mm;margin-top:5mm}"
    ".boards figcaption{font-weight:700}"
    ".counters{gap:0}"
    ".aside{float:right;margin:0 0 2mm 7mm;text-align:center}"
    "@media screen{section{padding:12mm;border-bottom:1px dashed #888}}"
    "</style><body>$2</body></html>\n";

std::string name_and_date() {
  return filled_with_text("$0 ______________________________ &nbsp; $1 ______________",
                          {say_as("on a worksheet", "Name"), say_as("on a worksheet", "Date")});
}

std::string printed_page(std::string_view corner, std::string_view body) {
  return filled("<section><header><b>Queens Garden</b><span>$0</span></header>$1</section>\n",
                {corner, body});
}

std::string printed_figure(int millimetres, std::string_view caption, std::string_view svg) {
  return filled(R"(<figure style="width:$0mm"><figcaption>$1</figcaption>$2</figure>)",
                {millimetres, caption, svg});
}

std::string pages_of(const Boards& boards, std::size_t per_page, std::string_view corner,
                     std::string_view aside) {
  const int millimetres = per_page == 1 ? 176 : per_page == 4 ? 84 : per_page == 6 ? 58 : 42;
  std::string pages;
  std::size_t next = 0;
  do {
    std::string figures;
    for (const std::size_t end = std::min(next + per_page, boards.pictures.size()); next < end; ++next) {
      figures += printed_figure(millimetres, boards.numbered ? cat(next + 1) : "",
                                picture_svg(boards.pictures[next], Ink::paper));
    }
    pages += printed_page(
        corner, filled(R"($0<h1>$1</h1><p>$2</p><div class="boards" style="clear:both">$3</div>)",
                       {aside, markup_escaped(boards.title), markup_escaped(boards.words), figures}));
  } while (next < boards.pictures.size());
  return pages;
}

/// Nobody draws on an answer, so it may be smaller than its task.
std::size_t answers_per_page(const std::vector<Picture>& answers) {
  if (answers.size() <= 1) return 1;
  if (answers.size() <= 4) return 4;
  return answers.size() <= 6 || answers[0].n > 8 ? 6 : 12;
}

std::string counters_page(const Picture& counters) {
  constexpr int board_millimetres = 150;
  const int millimetres = std::min(25, board_millimetres / counters.n);
  std::string pieces;
  for (const Figure& figure : counters.figures) {
    pieces += printed_figure(millimetres, "", counter_svg(&figure, counters.people));
  }
  for (std::size_t i = 0; i < counters.rocks.size(); ++i) {
    pieces += printed_figure(millimetres, "", counter_svg(nullptr, counters.people));
  }
  return printed_page("", filled_with_text("<h1>$0</h1><p>$1</p>",
                                           // Translators: counters are round playing pieces, cut out of
                                           // paper.
                                           {say("A board and counters"),
                                            say("Cut out the counters, and try your ideas on this board.")}) +
                              filled(R"(<div class="boards">$0</div><div class="boards counters">$1</div>)",
                                     {printed_figure(board_millimetres, "",
                                                     picture_svg({counters.n, counters.people}, Ink::paper)),
                                      pieces}));
}

}  // namespace

std::string worksheet_html(const Worksheet& sheet) {
  const std::vector<Picture>& tasks = sheet.tasks.pictures;
  const std::string online = sheet.qr_svg.empty()
                                 ? ""
                                 : filled(R"(<figure class="aside" style="width:32mm">$0$1</figure>)",
                                          {sheet.qr_svg, markup_escaped(say("Play it online"))});
  std::string pages =
      pages_of(sheet.tasks, tasks.size() > 1 ? boards_per_page(tasks[0].n) : 1, name_and_date(), online);
  if (sheet.counters.n > 0) pages += counters_page(sheet.counters);
  // The leader's pages come last, so that the ones to hand out are one range.
  // Translators: the adult who runs the activity.
  const std::string for_leader = markup_escaped(say("For the leader"));
  if (!sheet.key.title.empty()) {
    pages += pages_of(sheet.key, answers_per_page(sheet.key.pictures), for_leader, "");
  }
  if (sheet.guide) pages += printed_page(for_leader, activity_guide_html());
  const std::string title = say("Queens Garden: {title}", {{"title", sheet.tasks.title}});
  // Translators: the tag of your language, such as "es" or "pt-BR".
  const std::string language = say_as("language tag", "en");
  return filled(worksheet_frame, {markup_escaped(title), sheet.paper == Paper::a4 ? "A4" : "letter", pages,
                                  markup_escaped(language)});
}

}  // namespace queens::formats
