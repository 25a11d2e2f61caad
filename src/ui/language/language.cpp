#include "ui/language/language.hpp"

#include "ui/frame/sheet.hpp"
#include "ui/kit/buttons.hpp"

namespace queens::ui {
namespace {

constexpr Icon globe_icon =
    "M 21 12 A 12 12 9 0 360 M 3 12 L 21 12 M 12 21 A 20 12 12 132 228 M 12 3 A 4 12 12 -48 48";

}  // namespace

void language_button(AppUi& ui, const Rect& rect) {
  if (button(ui, "language", rect,
             {.label = say("Language"),
              .icon = globe_icon,
              .emphasis = Emphasis::quiet,
              .face = Face::icon_only}))
    ui.send(app::ShowSheet{app::SheetId::language});
}

void language_sheet(AppUi& ui, const app::View& view) {
  Sheet sheet(ui, view, say("Language"));
  const app::Environment& environment = view.environment;
  const std::string_view awaited = environment.awaited_language;
  const std::string_view chosen = awaited.empty() ? environment.language.tag() : awaited;
  Rect row;
  int index = 0;
  for (const app::LanguageOffered& offered : environment.languages) {
    // Each keeps its place when the page changes direction, or a second tap would choose its neighbour.
    if (index % 2 == 0) row = placed(sheet->row());
    const Unmirrored unmirrored;
    if (button(ui, Id("language", index), row.column(index % 2, 2),
               {.label = offered.name, .pressed = offered.tag == chosen, .language = offered.tag}))
      ui.send(app::ChooseLanguage{offered.tag});
    ++index;
  }
  const bool follows = awaited.empty() && environment.language_source == app::LanguageSource::browser;
  // Translators: a switch in the menu of languages.
  if (toggle(ui, "browser-language", sheet->row(), say("Same as the browser"), follows))
    ui.send(app::ChooseLanguage{follows ? std::string(environment.language.tag()) : ""});
}

}  // namespace queens::ui
