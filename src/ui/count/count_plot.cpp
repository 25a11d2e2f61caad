#include "queens/words.hpp"
#include "ui/board/canvas_painter.hpp"
#include "ui/count/parts.hpp"
#include "ui/kit/buttons.hpp"
#include "ui/kit/gestures.hpp"

namespace queens::ui {

void count_plot(AppUi& ui, Rect rect, const app::CountView& counts) {
  const Unmirrored unmirrored(rect);
  Ui::draw().AddRectFilled(rect.min(), rect.max(), paint(ui.theme.card), corner_radius);
  const auto values = app::counts_of(counts);
  const scene::CountPlot plot(box_of(rect), values, ui.display.text_scale);
  CanvasPainter painter(ui);
  plot.paint(painter, counts.n);

  Node& node =
      ui.declare("plot", "surface", rect,
                 say("Plot of the solutions and classes for n = 0 to {last}, on a log scale. Both rise "
                     "faster and faster, in the end tenfold at each step. The table has the values.",
                     {{"last", app::last_table_n}}));
  node.attribute("data-gestures", "sideways");
  const Gesture gesture = ui.state<Gestures>("count").update(ui.event(node));
  if (gesture.points_along()) {
    const int n = plot.size_under(gesture.at.x);
    if (n != counts.n) ui.send(app::ChooseCount{n});
  }
}

}  // namespace queens::ui
