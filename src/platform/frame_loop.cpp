#include "platform/frame_loop.hpp"

#include <SDL_timer.h>

#include "platform/extras_gate.hpp"
#include "queens/match.hpp"
#include "ui/page.hpp"

namespace queens::platform {
namespace {

ui::Display display_of(const DisplayChanged& changed) {
  const float ratio = std::max(0.1F, changed.pixel_ratio);
  return {.width = static_cast<float>(std::max(1, changed.width)) / ratio,
          .height = static_cast<float>(std::max(1, changed.height)) / ratio,
          .pixel_ratio = ratio,
          .text_scale = std::clamp(changed.text_scale, 0.75F, 2.0F),
          .dark = changed.dark,
          .reduced_motion = changed.reduced_motion};
}

}  // namespace

void FrameLoop::handle(const ToWasm& message) {
  ui_.now_ms = static_cast<double>(SDL_GetTicks64());
  match(
      message, [this](const app::BrowserEvent& event) { apply(event); },
      [this](const BrowserCommand& held) {
        const auto command = std::visit([](const auto& each) { return app::Command(each); }, held);
        if (app_.apply(command, ui_.now_ms)) refresh();
      },
      [this](const ui::Event& event) { refresh(&event); },
      [this](const DisplayChanged& changed) {
        ui_.display = display_of(changed);
        refresh();
      },
      [this](ContextChanged context) {
        canvas_.set_context_alive(context.alive);
        refresh();
      },
      [this](Draw) { draw(); }, [this](ExtrasArrived) { add_extras(); });
  for (app::Effect& effect : app_.take_effects()) post(std::move(effect));
}

void FrameLoop::apply(const app::BrowserEvent& event) {
  const bool changed = app_.apply(event, ui_.now_ms);
  if (std::holds_alternative<app::Query>(event)) {
    post(Granted{.remember = app_.capabilities().remember, .report = app_.capabilities().report});
  }
  if (changed) refresh();
}

void FrameLoop::add_extras() {
  const ExtrasEntry& entry = open_extras();
  extra_screens_ = *entry.screens;
  app_.add_extras(entry.make, ui_.now_ms);
  refresh();
}

void FrameLoop::draw() {
  frame_requested_ = false;
  if (!app_.opened()) return;
  // What a message has just declared is drawn as it stands. Only motion needs a pass of its own.
  if (!undrawn_) settle(nullptr);
  undrawn_ = false;
  if (animating_) request_frame();
  canvas_.render();
  if (ui_.figure_height) post(Fitted{*ui_.figure_height});
}

void FrameLoop::refresh(const ui::Event* event) {
  if (!app_.opened()) return;
  settle(event);
  // A press changes nothing yet, and a slow frame just then could stretch a tap into a long press.
  if (event != nullptr && event->kind == ui::Event::Kind::down) return;
  if (event == nullptr || event->kind != ui::Event::Kind::hover || animating_) request_frame();
}

void FrameLoop::settle(const ui::Event* event) {
  constexpr int most_passes = 4;
  for (int passes = 1;; ++passes) {
    const ui::PassResult result = pass(std::exchange(event, nullptr));
    const std::vector<app::Command> commands = ui_.take_commands();
    for (const app::Command& command : commands) app_.apply(command, ui_.now_ms);
    if (passes < most_passes && (result.unsettled || !commands.empty())) continue;
    post(Settled{.dark = scene::is_dark(ui_.theme.page),
                 .notice = ui::has_notice(app_.view()),
                 .passes = static_cast<int>(ui_.pass_number())});
    undrawn_ = true;
    animating_ = result.animating;
    return;
  }
}

ui::PassResult FrameLoop::pass(const ui::Event* event) {
  canvas_.begin_pass();
  ui_.begin_pass(event);
  ui::draw_page(ui_, app_.view(), extra_screens_);
  ui::PassResult result = ui_.end_pass();
  canvas_.end_pass();

  if (std::list<ui::Node>& shown = std::get<Widgets>(mirrored_).nodes; result.nodes != shown) {
    shown = std::move(result.nodes);
    post(mirrored_);
  }
  for (ui::CellChanges& cells : result.cells) post(std::move(cells));
  if (result.key_used) post(KeyUsed{});
  return result;
}

void FrameLoop::request_frame() {
  if (!std::exchange(frame_requested_, true)) post(RequestFrame{});
}

}  // namespace queens::platform
