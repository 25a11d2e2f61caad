#include "ui/kit/ui.hpp"

#include "queens/text.hpp"

namespace queens::ui {

void Ui::begin_pass(const Event* event) {
  event_ = event;
  ++pass_number_;
  covered = false;
  parents_.assign(1, {});
}

PassResult Ui::end_pass() {
  set_mirror(false, display.width);
  using Kind = Event::Kind;
  const bool moved_on = event_ != nullptr && pin_.pass != pass_number_ &&
                        (event_->kind == Kind::activate || event_->kind == Kind::commit ||
                         event_->kind == Kind::up || event_->kind == Kind::cell);
  if (!pin_.id.empty() && (moved_on || pinned_node() == nullptr)) {
    pin_ = {};
    unsettle();
  }
  return std::exchange(result_, {});
}

void Ui::pin(const Node& button) {
  pin_ = {button.id, button.rect.y, viewport(), pass_number_};
}

const Node* Ui::pinned_node() const {
  if (!pinned()) return nullptr;
  for (const Node& node : result_.nodes) {
    if (node.id == pin_.id) return &node;
  }
  return nullptr;
}

float Ui::take_drift(const Node& parent) {
  const Node* button = pinned_node();
  if (button == nullptr || button->parent != parent.id) return 0;
  return button->rect.y - std::exchange(pin_.y, button->rect.y);
}

float Ui::steady(const Id& id, float wanted) {
  auto& kept = state<std::optional<float>>(id.text());
  if (!kept || !pinned()) kept = wanted;
  return *kept;
}

Node& Ui::declare(const Id& name, std::string_view kind, Rect rect, std::string_view label) {
  const Parent& parent = parents_.back();
  std::string id = cat(parent.id, '/', kind, ':', name.text());
  int repeats = 0;
  for (const Node& other : result_.nodes) {
    if (other.id.starts_with(id) && (other.id.size() == id.size() || other.id[id.size()] == '\t') &&
        other.parent == parent.id)
      ++repeats;
  }
  if (repeats > 0) id += cat('\t', repeats);

  rect = placed(rect);
  rect.x -= parent.origin.x;
  rect.y -= parent.origin.y;
  Node& node = result_.nodes.emplace_back(Node{kind, std::move(id), parent.id, std::string(label), rect});
  if (covered && parent.id.empty()) node.css("visibility", "hidden");
  return node;
}

void Ui::push(const Node& parent, float scrolled) {
  parents_.push_back({parent.id, parents_.back().origin + parent.rect.min() - ImVec2(0, scrolled)});
}

const Event* Ui::event(const Node& node) const {
  return event_ != nullptr && !covered && event_->id == node.id ? event_ : nullptr;
}

const Event* Ui::event(const Node& node, Event::Kind kind) const {
  return event(node) != nullptr && event_->kind == kind ? event_ : nullptr;
}

bool Ui::key(std::string_view name, const Node* within) {
  if (event_ == nullptr || covered || result_.key_used) return false;
  if (event_->kind != Event::Kind::key || event_->text != name) return false;
  result_.key_used = within == nullptr || within->id == event_->id;
  return result_.key_used;
}

float Ui::progress(double since_ms, double duration_ms) {
  const auto left = static_cast<float>(1 - (now_ms - since_ms) / duration_ms);
  if (display.reduced_motion || left <= 0) return 1;
  animate();
  return 1 - std::min(1.0F, left * left * left);
}

}  // namespace queens::ui
