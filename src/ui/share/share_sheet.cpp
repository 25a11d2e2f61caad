#include "ui/frame/sheet.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/choice.hpp"
#include "ui/kit/fields.hpp"
#include "ui/share/sheets.hpp"

namespace queens::ui {
namespace {

using app::ShareAction;
using app::ShareTab;

/// Black on white in either theme, and with every dot a whole number of device pixels: scanners want both.
void qr_picture(AppUi& ui, Panel& panel, const formats::QrCode& code) {
  const float ratio = ui.display.pixel_ratio;
  const auto dots = static_cast<float>(code.size);
  const float room = std::min(panel.width(), std::max(230.0F, 4 * dots));
  const float dot = std::max(1.0F, std::floor(room * ratio / dots)) / ratio;
  Rect box = Rect::around(panel.row(dot * dots).centre(), dot * dots, dot * dots);
  const Unmirrored unmirrored(box);
  box.x = std::round(box.x * ratio) / ratio;
  box.y = std::round(box.y * ratio) / ratio;
  ui.declare("qr-code", "img", box, say("QR code of the link"));
  ImDrawList& draw = Ui::draw();
  draw.AddRectFilled(box.min(), box.max(), IM_COL32_WHITE, dot);
  for (const formats::QrCode::Run run : code.runs) {
    const ImVec2 from = box.min() + ImVec2(static_cast<float>(run.x), static_cast<float>(run.y)) * dot;
    draw.AddRectFilled(from, from + ImVec2(static_cast<float>(run.length), 1) * dot, IM_COL32_BLACK);
  }
}

void link_tab(AppUi& ui, Panel& panel, const app::ShareView& share, app::ShareOptions& next) {
  selectable_text(ui, "link", panel, say("Link"), share.text, 1);
  const Rect row = panel.row();
  share_button(ui, "copy-link", share.qr ? row.column(0, 2) : row, say("Copy link"), ShareAction::copy, true);
  if (share.qr) share_button(ui, "save-qr", row.column(1, 2), say("Save QR code"), ShareAction::save_qr);
  // Typing changes the size of the QR code. The field stands above the code, and so does not move.
  if (share.from_disk) home_field(ui, panel, next);
  if (share.qr) qr_picture(ui, panel, *share.qr);
  share_note(ui, panel, share.note);
}

void text_tab(AppUi& ui, Panel& panel, const app::ShareView& share, app::ShareOptions& next) {
  share_note(ui, panel, share.note);
  selectable_text(ui, "board-text", panel, say("Board text"), share.text, 9);
  share_button(ui, "copy-text", panel.row(), say("Copy text"), ShareAction::copy, true);
  if (share.has_list)
    next.as_list ^= toggle(ui, "as-list", panel.row(), say("As a list of rows"), next.as_list);
}

}  // namespace

void sharing_sheet(AppUi& ui, const app::View& view, const app::ShareView& share, app::ShareOptions& next) {
  Sheet sheet(ui, view, say("Share"));
  const ShareTab tab = next.tab;
  // Translators: narrow tabs, all nouns. A figure is an illustration for an article, and an embed the game in
  // another page.
  Alternatives ways{say("Link"), say("Figure"), say("Embed"), say("Picture")};
  if (share.has_board) ways.push_back(say("Text"));
  const Rect tabs = sheet->row(choice_height(ui, sheet->width(), ways));
  take_choice(next.tab, choice(ui, "tab", tabs, say("Share as"), ways, static_cast<int>(tab)));
  if (tab != ShareTab::text) names_switch(ui, *sheet, share);
  if (share.offers_moves && (tab == ShareTab::picture || tab == ShareTab::text))
    next.with_moves ^= toggle(ui, "with-moves", sheet->row(), say("Include my moves"), next.with_moves);

  if (tab == ShareTab::link) link_tab(ui, *sheet, share, next);
  if (tab == ShareTab::figure) figure_tab(ui, *sheet, share, next);
  if (tab == ShareTab::embed) embed_tab(ui, *sheet, share, next);
  if (tab == ShareTab::picture) picture_tab(ui, *sheet, share);
  if (tab == ShareTab::text) text_tab(ui, *sheet, share, next);

  // A sheet is anchored at the bottom. Every tab is padded to one height, or the row of tabs would jump.
  const float height = 12 * (ui.control_height() + gap) + 420;
  const float spare = std::min(height, ui.display.height - ui.control_height() - 5 * gap) -
                      std::round(sheet->row(0).y - tabs.y);
  if (spare > gap) sheet->row(spare - gap);
}

}  // namespace queens::ui
