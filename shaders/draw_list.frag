#version 300 es
// On phones medium precision has 10 bits, too few to address a texel of a large font atlas.
precision highp float;

uniform sampler2D atlas;
// The font's atlas holds only coverage. A line that the browser drew has colours, as emoji need.
uniform bool in_colour;
in vec2 texel;
in vec4 tint;
out vec4 result;

void main() {
  vec4 sampled = texture(atlas, texel);
  result = in_colour ? sampled : vec4(tint.rgb, tint.a * sampled.r);
}
