#include "platform/renderer.hpp"

#include <GLES3/gl3.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "ui/assets.hpp"
#include "ui/kit/browser_text.hpp"
#include "ui/kit/shader.hpp"

namespace queens::platform {
namespace {

static_assert(sizeof(ImDrawIdx) == sizeof(GLuint));

/// GL takes an offset into a buffer as a pointer.
const void* buffer_offset(std::size_t bytes) {
  return reinterpret_cast<const void*>(bytes);  // NOLINT(performance-no-int-to-ptr)
}

void destroy_texture(ImTextureData& texture) {
  const auto name = static_cast<GLuint>(texture.GetTexID());
  glDeleteTextures(1, &name);
  texture.SetTexID(ImTextureID_Invalid);
  texture.SetStatus(ImTextureStatus_Destroyed);
}

/// Does what ImGui has asked for since the last frame.
void update_texture(ImTextureData& texture) {
  if (texture.Status == ImTextureStatus_WantCreate) {
    GLuint name = 0;
    glGenTextures(1, &name);
    glBindTexture(GL_TEXTURE_2D, name);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8, texture.Width, texture.Height, 0, GL_RED, GL_UNSIGNED_BYTE,
                 texture.GetPixels());
    texture.SetTexID(name);
    texture.SetStatus(ImTextureStatus_OK);
  } else if (texture.Status == ImTextureStatus_WantUpdates) {
    // Whole rows lie together in memory.
    const ImTextureRect changed = texture.UpdateRect;
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(texture.GetTexID()));
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, changed.y, texture.Width, changed.h, GL_RED, GL_UNSIGNED_BYTE,
                    texture.GetPixelsAt(0, changed.y));
    texture.SetStatus(ImTextureStatus_OK);
  } else if (texture.Status == ImTextureStatus_WantDestroy) {
    destroy_texture(texture);
  }
}

}  // namespace

void Renderer::configure_imgui() {
  ImGuiIO& io = ImGui::GetIO();
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
  io.Fonts->TexDesiredFormat = ImTextureFormat_Alpha8;
}

Renderer::Renderer()
    : program_(ui::link_program(ui::assets::draw_list_vert, ui::assets::draw_list_frag)),
      display_size_(glGetUniformLocation(program_, "display_size")),
      in_colour_(glGetUniformLocation(program_, "in_colour")) {
  glGenVertexArrays(1, &vertex_array_);
  glGenBuffers(2, buffers_.data());
  glBindVertexArray(vertex_array_);
  glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
  const auto attribute = [](GLuint location, GLint count, GLenum type, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, count, type, type == GL_UNSIGNED_BYTE, sizeof(ImDrawVert),
                          buffer_offset(offset));
  };
  attribute(0, 2, GL_FLOAT, offsetof(ImDrawVert, pos));
  attribute(1, 2, GL_FLOAT, offsetof(ImDrawVert, uv));
  attribute(2, 4, GL_UNSIGNED_BYTE, offsetof(ImDrawVert, col));
  glEnable(GL_BLEND);
  glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Renderer::~Renderer() {
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) destroy_texture(*texture);
  ui::drop_browser_text_textures();
  glDeleteBuffers(2, buffers_.data());
  glDeleteVertexArrays(1, &vertex_array_);
  glDeleteProgram(program_);
}

void Renderer::draw(const ImDrawData& frame, int width, int height) const {
  for (ImTextureData* texture : *frame.Textures) update_texture(*texture);

  // A callback may use a program and a vertex array of its own.
  const auto reset_state = [this] {
    glUseProgram(program_);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
  };
  reset_state();
  glViewport(0, 0, width, height);
  glUniform2f(display_size_, frame.DisplaySize.x, frame.DisplaySize.y);
  glEnable(GL_SCISSOR_TEST);
  // Each edge goes to the nearest pixel, so a clip covers just the pixels that a filled box of its size does.
  const auto device = [&](float css) {
    return static_cast<int>(std::lround(css * frame.FramebufferScale.x));
  };

  for (const ImDrawList* list : frame.CmdLists) {
    glBufferData(GL_ARRAY_BUFFER, list->VtxBuffer.size_in_bytes(), list->VtxBuffer.Data, GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, list->IdxBuffer.size_in_bytes(), list->IdxBuffer.Data,
                 GL_STREAM_DRAW);
    for (const ImDrawCmd& command : list->CmdBuffer) {
      if (command.UserCallback == ImDrawCallback_ResetRenderState) {
        reset_state();
      } else if (command.UserCallback != nullptr) {
        command.UserCallback(list, &command);
      } else {
        const ImVec4 clip = command.ClipRect;
        glScissor(device(clip.x), height - device(clip.w), std::max(0, device(clip.z) - device(clip.x)),
                  std::max(0, device(clip.w) - device(clip.y)));
        const bool browser_text = ui::bind_browser_text(command.GetTexID());
        if (!browser_text) glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(command.GetTexID()));
        glUniform1i(in_colour_, browser_text ? 1 : 0);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(command.ElemCount), GL_UNSIGNED_INT,
                       buffer_offset(command.IdxOffset * sizeof(ImDrawIdx)));
      }
    }
  }
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace queens::platform
