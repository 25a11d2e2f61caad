#pragma once

#include <optional>

#include "platform/renderer.hpp"
#include "ui/kit/ui.hpp"

struct SDL_Window;

namespace queens::platform {

/// SDL's window, its GL context and ImGui's context. Lives as long as the page.
class Canvas {
 public:
  explicit Canvas(ui::Ui& ui);

  /// Starts a frame of ImGui's, with an empty draw list for the widgets to fill. It does not touch GL.
  void begin_pass() const;
  void end_pass() const;
  /// Draws the last pass, unless the context is lost.
  void render();

  /// Browsers take the WebGL context away at will, and everything that was made with it.
  void set_context_alive(bool alive);

 private:
  ui::Ui& ui_;
  SDL_Window* window_;
  bool alive_ = true;
  std::optional<Renderer> renderer_;
};

}  // namespace queens::platform
