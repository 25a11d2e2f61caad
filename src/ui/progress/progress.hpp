#pragma once

#include "app/view.hpp"
#include "ui/frame/app_ui.hpp"
#include "ui/kit/panel.hpp"

namespace queens::ui {

/// The rows of More that say whether saving works, and export and import.
void progress_options(AppUi& ui, Panel& more, const app::View& view);
/// SheetId::import_question and SheetId::undo_question.
void import_question_sheet(AppUi& ui, const app::View& view);
void undo_question_sheet(AppUi& ui, const app::View& view);

}  // namespace queens::ui
