#include "platform/canvas.hpp"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <imgui_impl_opengl3.h>

#include "platform/bridge.hpp"
#include "ui/assets.hpp"
#include "ui/board/ground.hpp"

namespace queens::platform {
namespace {

ImFont* add_font(std::string_view data, int weight) {
  share_font(data, weight);
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  // ImGui only reads the data, though its signature does not say so.
  return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(data.data()),
                                                    static_cast<int>(data.size()), 16, &config);
}

}  // namespace

Canvas::Canvas(ui::Ui& ui) : ui_(ui) {
  // SDL would take keys from the whole window, Tab included. A selector that matches nothing stops that, and
  // the canvas ignores pointers, so all input comes through web/input.js.
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#no-such-element");
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_ASYNCIFY, "0");
  SDL_VideoInit(nullptr);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
  window_ = SDL_CreateWindow(nullptr, 0, 0, 1, 1, SDL_WINDOW_OPENGL);
  SDL_GL_CreateContext(window_);

  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui_ImplOpenGL3_Init("#version 300 es");
  ui.regular = add_font(ui::assets::regular_ttf, 600);
  ui.bold = add_font(ui::assets::bold_ttf, 800);
}

void Canvas::begin_pass() const {
  const ui::Display& display = ui_.display;
  ImGuiIO& io = ImGui::GetIO();
  // The renderer truncates size × scale, so a hair more keeps rounding from losing a whole pixel.
  io.DisplaySize = {display.width + 0.01F, display.height + 0.01F};
  io.DisplayFramebufferScale = {display.pixel_ratio, display.pixel_ratio};
  ImGui::GetStyle().CircleTessellationMaxError = 0.25F / display.pixel_ratio;
  ImGui::NewFrame();
  // ImGui passes the ratio only to a font that is pushed, and ours go straight to the draw list.
  for (ImFont* font : {ui_.regular, ui_.bold}) font->CurrentRasterizerDensity = display.pixel_ratio;
}

void Canvas::end_pass() {
  ImGui::Render();
}

void Canvas::render() {
  if (!alive_) return;
  const ui::Display& display = ui_.display;
  SDL_SetWindowSize(window_, static_cast<int>(std::round(display.width * display.pixel_ratio)),
                    static_cast<int>(std::round(display.height * display.pixel_ratio)));
  ImGui_ImplOpenGL3_NewFrame();
  if (!std::exchange(has_gl_objects_, true)) ui_.state<ui::GroundShader>().create();
  const ImVec4 page = ImGui::ColorConvertU32ToFloat4(ui::paint(ui_.theme.page));
  glClearColor(page.x, page.y, page.z, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Canvas::set_context_alive(bool alive) {
  alive_ = alive;
  if (alive || !std::exchange(has_gl_objects_, false)) return;
  // Deleting is silent while the context is lost, and an error once it is back.
  ui_.state<ui::GroundShader>().destroy();
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

}  // namespace queens::platform
