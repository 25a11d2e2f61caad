#pragma once

#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/kit/direction.hpp"
#include "ui/kit/id.hpp"
#include "ui/kit/node.hpp"
#include "ui/kit/theme.hpp"

namespace queens::ui {

/// The canvas and the visitor's display settings.
struct Display {
  float width = 0;
  float height = 0;
  float pixel_ratio = 1;
  float text_scale = 1;  ///< 1 unless the visitor has enlarged text.
  bool dark = false;
  bool reduced_motion = false;
};

/// What one pass over the screen leaves behind, beside ImGui's draw lists.
struct PassResult {
  std::list<Node> nodes;
  std::vector<CellChanges> cells;
  bool animating = false;
  bool unsettled = false;  ///< A measurement changed, so the pass must be run again before it is shown.
  bool key_used = false;
};

/// The state of the immediate-mode interface. The screen is declared afresh in every pass, and a pass
/// delivers at most one Event.
class Ui {
 public:
  Display display;
  Theme theme = light_theme;
  ImFont* regular = nullptr;
  ImFont* bold = nullptr;
  double now_ms = 0;
  bool compact = false;        ///< There is room for only the controls that matter most.
  bool spacious = false;       ///< A tablet or a desktop, where controls are larger.
  bool takes_gestures = true;  ///< Otherwise wheels and swipes are left to the page around the frame.
  /// While set, widgets are drawn but cannot be reached: they lie under a sheet.
  bool covered = false;
  /// Set while the screen is a bare figure, whose ground is transparent: the height that would fit it.
  std::optional<float> figure_height;

  void begin_pass(const Event* event);
  PassResult end_pass();

  [[nodiscard]] std::uint64_t pass_number() const { return pass_number_; }
  [[nodiscard]] static ImDrawList& draw() { return *ImGui::GetBackgroundDrawList(); }
  [[nodiscard]] Rect viewport() const { return {0, 0, display.width, display.height}; }
  /// The height of a control: 44, or more with enlarged text or on a large screen.
  [[nodiscard]] float control_height() const {
    return std::round(std::max(spacious ? 50.0F : 44.0F, 30 * display.text_scale));
  }

  /// Records a widget. Its element lives for as long as each pass declares the same id under the same parent.
  /// Repeats of an id are told apart by their order.
  Node& declare(const Id& name, std::string_view kind, Rect rect, std::string_view label);
  /// Nodes declared until `pop` become its children, which have scrolled up by `scrolled`.
  void push(const Node& parent, float scrolled = 0);
  void pop() { parents_.pop_back(); }

  /// This pass's event, if it has one.
  [[nodiscard]] const Event* event() const { return event_; }
  /// This pass's event, if it is for this node.
  [[nodiscard]] const Event* event(const Node& node) const;
  [[nodiscard]] const Event* event(const Node& node, Event::Kind kind) const;
  /// Whether a key such as "Enter" or "Ctrl+z" was pressed, in `within` or anywhere. If so, it is used up.
  bool key(std::string_view name, const Node* within = nullptr);

  void change_cells(CellChanges changes) { result_.cells.push_back(std::move(changes)); }
  /// Has the pass run again before it is shown, because something that it already used has changed.
  void unsettle() { result_.unsettled = true; }
  /// Asks for another frame. Without this, nothing is drawn until something happens.
  void animate() { result_.animating = true; }
  /// Rises from 0 to 1, easing out, and asks for frames until it has. Always 1 under reduced motion.
  float progress(double since_ms, double duration_ms);

  /// Keeps a button that has just been pressed under the finger, until something else is pressed or the
  /// button goes. Meanwhile `steady` lengths stand still, and its Panel scrolls to make up for the rows above
  /// it.
  void pin(const Node& button);
  [[nodiscard]] bool pinned() const { return !pin_.id.empty() && pin_.viewport == viewport(); }
  /// How far the pinned button has moved down among the rows of `parent` since this was last asked.
  float take_drift(const Node& parent);
  /// Allows for the rows' being moved down on purpose.
  void shift_pin(float down) { pin_.y += down; }
  /// A length of the layout that depends on what is shown: `wanted`, or what it was when a button was pinned.
  float steady(const Id& id, float wanted);

  /// A T that lasts from pass to pass, one for each type and key: for scroll offsets, drafts and the like.
  template <typename T>
  T& state(std::string_view key = {}) {
    // There is one Ui in a page, as there is one ImGui context.
    static std::list<std::pair<std::string, T>> states;
    for (auto& [name, value] : states) {
      if (name == key) return value;
    }
    auto& added = states.emplace_back();
    added.first = key;
    return added.second;
  }

 private:
  struct Parent {
    std::string id;
    ImVec2 origin;  ///< On the canvas.
  };

  struct Pin {
    std::string id;
    float y = 0;  ///< Within its parent.
    Rect viewport;
    std::uint64_t pass = 0;
  };

  [[nodiscard]] const Node* pinned_node() const;

  Pin pin_;
  const Event* event_ = nullptr;
  std::uint64_t pass_number_ = 0;
  PassResult result_;
  std::vector<Parent> parents_;
};

/// Gathers the widgets declared during its life under one element: a table, a row, a group.
class NodeGroup {
 public:
  NodeGroup(Ui& ui, const Id& id, std::string_view role, Rect rect, std::string_view label)
      : node(ui.declare(id, role, rect, label)), ui_(ui) {
    ui.push(node);
  }
  ~NodeGroup() { ui_.pop(); }
  NodeGroup(const NodeGroup&) = delete;
  NodeGroup& operator=(const NodeGroup&) = delete;

  Node& node;

 private:
  Ui& ui_;
};

/// A theme colour as ImGui takes it.
inline ImU32 paint(Colour colour, float opacity = 1) {
  return IM_COL32(colour >> 16 & 255, colour >> 8 & 255, colour & 255, static_cast<int>(opacity * 255));
}

}  // namespace queens::ui
