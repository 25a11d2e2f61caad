#include "ui/board/ground.hpp"

#include <GLES3/gl3.h>

#include <array>
#include <cstring>

#include "queens/placement.hpp"
#include "ui/assets.hpp"
#include "ui/kit/shader.hpp"

namespace queens::ui {
namespace {

constexpr std::size_t ground_texels = std::size_t{max_board_size} * max_board_size;

/// The uniforms of shaders/garden.frag, which says what each holds. ImGui copies them into the draw list, and
/// calls render_ground with them when it renders.
struct GroundPass {
  GroundShader* shader;
  std::array<float, 4> stage;
  std::array<float, 4> place;
  std::array<float, 4> sizes;
  std::array<float, 2> options;
  std::array<float, 24> palette;
  std::array<int, 4> scissor;
  std::array<std::uint8_t, 2 * ground_texels> squares;
};

void render_ground(const ImDrawList* /*list*/, const ImDrawCmd* command) {
  GroundPass pass{};
  std::memcpy(&pass, command->UserCallbackData, sizeof pass);
  GroundShader& shader = *pass.shader;
  glUseProgram(shader.program);
  glBindVertexArray(shader.vertex_array);
  glBindTexture(GL_TEXTURE_2D, shader.texture);
  if (!std::equal(pass.squares.begin(), pass.squares.end(), shader.uploaded.begin(), shader.uploaded.end())) {
    shader.uploaded.assign(pass.squares.begin(), pass.squares.end());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8UI, max_board_size, max_board_size, 0, GL_RG_INTEGER,
                 GL_UNSIGNED_BYTE, pass.squares.data());
  }
  glUniform4fv(shader.stage, 1, pass.stage.data());
  glUniform4fv(shader.place, 1, pass.place.data());
  glUniform4fv(shader.sizes, 1, pass.sizes.data());
  glUniform2fv(shader.options, 1, pass.options.data());
  glUniform3fv(shader.palette, 8, pass.palette.data());
  glScissor(pass.scissor[0], pass.scissor[1], pass.scissor[2], pass.scissor[3]);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

void GroundShader::create() {
  program = link_program(assets::garden_vert, assets::garden_frag);
  stage = glGetUniformLocation(program, "stage");
  place = glGetUniformLocation(program, "place");
  sizes = glGetUniformLocation(program, "sizes");
  options = glGetUniformLocation(program, "options");
  palette = glGetUniformLocation(program, "palette");

  glGenVertexArrays(1, &vertex_array);
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

void GroundShader::destroy() {
  glDeleteProgram(program);
  glDeleteTextures(1, &texture);
  glDeleteVertexArrays(1, &vertex_array);
  *this = {};
}

void paint_ground(Ui& ui, Rect stage, const scene::Projection& projection, const scene::Scene& board) {
  // GL counts device pixels from the bottom left.
  const float ratio = ui.display.pixel_ratio;
  const auto device_y = [&](double y) { return static_cast<float>((ui.display.height - y) * ratio); };
  const auto whole = [](float pixels) { return static_cast<int>(std::round(pixels)); };
  ImDrawList& draw = Ui::draw();
  const ImVec2 clip_size = draw.GetClipRectMax() - draw.GetClipRectMin();
  const Rect shown =
      stage.overlap({draw.GetClipRectMin().x, draw.GetClipRectMin().y, clip_size.x, clip_size.y});

  GroundPass pass{.shader = &ui.state<GroundShader>(),
                  .stage = {stage.centre().x * ratio, device_y(stage.centre().y), stage.w * ratio / 2,
                            stage.h * ratio / 2},
                  .place = {static_cast<float>(projection.centre_x * ratio), device_y(projection.centre_y),
                            static_cast<float>(projection.cos), static_cast<float>(projection.sin)},
                  .sizes = {static_cast<float>(board.n), static_cast<float>(projection.cell * ratio),
                            stage_corner(ui, stage) * ratio, ratio},
                  .options = {board.shade_attacked ? 1.0F : 0.0F, board.high_contrast ? 1.0F : 0.0F},
                  .scissor = {whole(shown.x * ratio), whole(device_y(shown.max().y)), whole(shown.w * ratio),
                              whole(shown.h * ratio)}};

  const Theme& theme = ui.theme;
  float* channel = pass.palette.data();
  for (const Colour colour : {theme.water, theme.sand, theme.lawn, theme.stone, theme.stone_edge, theme.rock,
                              theme.contour, theme.accent}) {
    for (const int shift : {16, 8, 0}) *channel++ = static_cast<float>(colour >> shift & 255) / 255;
  }
  for (int y = 0; y < board.n; ++y) {
    for (int x = 0; x < board.n; ++x) {
      const std::size_t texel = 2 * (static_cast<std::size_t>(y) * max_board_size + x);
      pass.squares[texel] = board.flags[board.index({x, y})];
      if (!board.heat.empty()) pass.squares[texel + 1] = board.heat[board.index({x, y})];
    }
  }
  draw.AddCallback(render_ground, &pass, sizeof pass);
  draw.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

}  // namespace queens::ui
