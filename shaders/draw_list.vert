#version 300 es
// The vertices of ImGui's draw lists, whose positions are CSS pixels from the top left.
uniform vec2 display_size;
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 atlas_position;
layout(location = 2) in vec4 colour;
out vec2 texel;
out vec4 tint;

void main() {
  texel = atlas_position;
  tint = colour;
  gl_Position = vec4((position / display_size - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
