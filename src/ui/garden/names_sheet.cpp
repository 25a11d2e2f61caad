#include "scene/pieces.hpp"
#include "ui/board/canvas_painter.hpp"
#include "ui/frame/sheet.hpp"
#include "ui/garden/parts.hpp"
#include "ui/kit/fields.hpp"

namespace queens::ui {
namespace {

/// Browsers limit a field in UTF-16 units. Each is at most three bytes of UTF-8, so no typed name is cut.
constexpr int longest_typed_name = app::max_name_bytes / 3;

}  // namespace

void names_sheet(AppUi& ui, const app::View& view) {
  const app::GardenView& garden = garden_of(view);
  const std::vector<std::string>& names = garden.look.names;
  int people = garden.board.n;
  for (const scene::Piece& piece : garden.board.pieces) people = std::max(people, piece.person + 1);

  Sheet sheet(ui, view, say("Name the people"));
  for (int person = 0; person < std::min(people, max_board_size); ++person) {
    const auto index = static_cast<std::size_t>(person);
    const std::string usual = app::Preferences().name_of(person);
    Rect row = sheet->row();
    CanvasPainter painter(ui);
    scene::paint_piece(painter, {.person = person}, scene::Pieces::people,
                       point_of(row.cut_left(row.h).centre()), row.h);
    row.cut_left(gap);
    const std::string name = index < names.size() ? names[index] : "";
    const std::optional<Edit> edit = text_field(ui, Id("name", person), row,
                                                // Translators: a noun: the field for one person's name.
                                                {.label = say("Name {number}", {{"number", person + 1}}),
                                                 .value = name,
                                                 .placeholder = usual,
                                                 .max_length = longest_typed_name});
    if (!edit || edit->text == name) continue;
    app::Preferences next = garden.look;
    next.names.resize(std::max(names.size(), index + 1));
    next.names[index] = edit->text;
    next.chess_queens = false;  // Chess queens have no names to show.
    ui.send(app::SetLook{next});
  }
  sheet->paragraph(garden.names_in_links
                       ? say("You chose to include these names when you share.")
                       : say("The names stay on this device, unless you include them when you share."),
                   {.size = 14, .colour = ui.theme.muted});
}

}  // namespace queens::ui
