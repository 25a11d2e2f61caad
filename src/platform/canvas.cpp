#include "platform/canvas.hpp"

#include <GLES3/gl3.h>
#include <SDL.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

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
  ImGui_ImplOpenGL3_Init("#version 300 es");
  ui.regular = add_font(ui::assets::regular_ttf, 600);
  ui.bold = add_font(ui::assets::bold_ttf, 800);
}

// The page uses ImGui's draw lists, fonts and renderer, and none of its windows. NewFrame and Render would
// link those in and add a sixth to the download, so this does the part of their work that drawing needs.
void Canvas::begin_pass() const {
  const ui::Display& display = ui_.display;
  ImGuiContext& imgui = *ImGui::GetCurrentContext();
  ImFontAtlas& atlas = *imgui.IO.Fonts;
  ImFontAtlasUpdateNewFrame(&atlas, ++imgui.FrameCount, true);
  for (ImFont* font : atlas.Fonts) font->CurrentRasterizerDensity = display.pixel_ratio;

  // The renderer truncates size × scale, so a hair more keeps rounding from losing a whole pixel.
  const ImVec2 size(display.width + 0.01F, display.height + 0.01F);
  ImGui::GetMainViewport()->Size = size;
  ImDrawListSharedData& shared = imgui.DrawListSharedData;
  shared.FontAtlas = &atlas;
  ImFontAtlasUpdateDrawListsSharedData(&atlas);
  shared.ClipRectFullscreen = {0, 0, size.x, size.y};
  shared.CurveTessellationTol = imgui.Style.CurveTessellationTol;
  shared.SetCircleTessellationMaxError(0.25F / display.pixel_ratio);
  shared.InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedFill;
  // Edges are softened over one device pixel, not over one CSS pixel.
  shared.InitialFringeScale = 1 / display.pixel_ratio;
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

  ImDrawData frame;
  frame.DisplaySize = ImGui::GetMainViewport()->Size;
  frame.FramebufferScale = {display.pixel_ratio, display.pixel_ratio};
  frame.Textures = &ImGui::GetIO().Fonts->TexList;
  frame.AddDrawList(&ui::Ui::draw());
  ImGui_ImplOpenGL3_RenderDrawData(&frame);
}

void Canvas::set_context_alive(bool alive) {
  alive_ = alive;
  if (alive || !std::exchange(has_gl_objects_, false)) return;
  // Deleting is silent while the context is lost, and an error once it is back.
  ui_.state<ui::GroundShader>().destroy();
  // The renderer gives up the textures in this list that no other context uses.
  ImGui::GetPlatformIO().Textures = ImGui::GetIO().Fonts->TexList;
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) texture->RefCount = 1;
  ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

}  // namespace queens::platform
