#pragma once

#include "ui/kit/ui.hpp"

struct SDL_Window;

namespace queens::platform {

/// SDL's window and GL context, and ImGui's context and renderer. Lives as long as the page.
class Canvas {
 public:
  explicit Canvas(ui::Ui& ui);

  /// Empties ImGui's draw list for the widgets to fill. It does not touch GL.
  void begin_pass() const;
  /// Draws the last pass, unless the context is lost.
  void render();

  /// Browsers take the WebGL context away at will, and everything that was made with it.
  void set_context_alive(bool alive);

 private:
  ui::Ui& ui_;
  SDL_Window* window_ = nullptr;
  bool alive_ = true;
  bool has_gl_objects_ = false;
};

}  // namespace queens::platform
