#include "ui/board/ground.hpp"

#include <GLES3/gl3.h>

#include <array>
#include <cstring>

#include "queens/placement.hpp"
#include "scene/ground.hpp"
#include "ui/assets.hpp"
#include "ui/kit/shader.hpp"

namespace queens::ui {
namespace {

constexpr std::size_t ground_texels = std::size_t{max_board_size} * max_board_size;

/// The uniforms of shaders/garden.frag, which says what each holds. ImGui copies them into the draw list, and
/// calls render_ground with them when it renders.
struct GroundPass {
  GroundShader* shader;
  std::array<float, 20> shapes;
  std::array<float, 18> palette;
  std::array<int, 4> scissor;
  std::array<std::uint8_t, 4 * ground_texels> squares;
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
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8UI, max_board_size, max_board_size, 0, GL_RGBA_INTEGER,
                 GL_UNSIGNED_BYTE, pass.squares.data());
  }
  glUniform4fv(shader.shapes, 5, pass.shapes.data());
  glUniform3fv(shader.palette, 6, pass.palette.data());
  glScissor(pass.scissor[0], pass.scissor[1], pass.scissor[2], pass.scissor[3]);
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace

void GroundShader::create() {
  program = link_program(assets::garden_vert, assets::garden_frag);
  shapes = glGetUniformLocation(program, "shapes");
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

void paint_ground(Ui& ui, Rect stage, Rect sand, const scene::Projection& projection,
                  const scene::Scene& board) {
  // GL counts device pixels from the bottom left.
  const float ratio = ui.display.pixel_ratio;
  const auto device_y = [&](double y) { return static_cast<float>((ui.display.height - y) * ratio); };
  const auto whole = [](float pixels) { return static_cast<int>(std::round(pixels)); };
  ImDrawList& draw = Ui::draw();
  const ImVec2 clip_size = draw.GetClipRectMax() - draw.GetClipRectMin();
  const Rect shown =
      stage.overlap({draw.GetClipRectMin().x, draw.GetClipRectMin().y, clip_size.x, clip_size.y});

  const Theme& theme = ui.theme;
  const scene::Ground ground = scene::ground_of(theme, board, projection.cell);
  if (!ground.island) sand = {};
  const bool grass = board.look.squares == scene::Squares::garden && ground.lines == 0;
  GroundPass pass{.shader = &ui.state<GroundShader>(),
                  .scissor = {whole(shown.x * ratio), whole(device_y(shown.max().y)), whole(shown.w * ratio),
                              whole(shown.h * ratio)}};
  float* number = pass.shapes.data();
  const auto add = [&number](double x, double y, double z, double w) {
    for (const double value : {x, y, z, w}) *number++ = static_cast<float>(value);
  };
  for (const Rect rect : {stage, sand})
    add(rect.centre().x * ratio, device_y(rect.centre().y), rect.w * ratio / 2, rect.h * ratio / 2);
  add(projection.centre_x * ratio, device_y(projection.centre_y), projection.cos, projection.sin);
  add(board.n, projection.cell * ratio, ground.island ? stage_corner(ui, stage) * ratio : 0, ratio);
  add(ground.rim, ground.lines, board.shade_attacked ? ground.shade : 0, grass ? 1 : 0);

  float* channel = pass.palette.data();
  for (const Colour colour :
       {theme.water, theme.sand, theme.stone_edge, theme.rock, theme.contour, theme.accent}) {
    for (const int shift : {16, 8, 0}) *channel++ = static_cast<float>(colour >> shift & 255) / 255;
  }
  for (int y = 0; y < board.n; ++y) {
    std::uint8_t* byte = &pass.squares[std::size_t{4} * y * max_board_size];
    for (int x = 0; x < board.n; ++x) {
      const Colour colour = scene::square_colour(theme, ground, board, {x, y});
      for (const int shift : {16, 8, 0}) *byte++ = static_cast<std::uint8_t>(colour >> shift);
      *byte++ = board.flags[board.index({x, y})];
    }
  }
  draw.AddCallback(render_ground, &pass, sizeof pass);
  draw.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

}  // namespace queens::ui
