#version 300 es
// The water, the island and every square, in one pass whose cost does not depend on n.
// src/scene/plain_ground.cpp draws the same contents in flat shapes, for still figures.
// Lengths are in squares unless they say otherwise; shapes are signed distances, negative inside.
precision highp float;

uniform vec4 stage;  // Centre and half size, in device pixels.
uniform vec4 place;  // The board's centre in device pixels; the cosine and sine of its turn.
uniform vec4 sizes;  // n; then a square, the stage's corner and a CSS pixel, in device pixels.
uniform vec2 options;   // Whether to shade attacked squares; whether to use high contrast.
uniform vec3 palette[8];
uniform highp usampler2D squares;  // Red: SquareFlags. Green: heat.
out vec4 result;

#define WATER palette[0]
#define SAND palette[1]
#define LAWN palette[2]
#define STONE palette[3]
#define EDGE palette[4]
#define ROCK palette[5]
#define CONTOUR palette[6]
#define ACCENT palette[7]

float box(vec2 p, vec2 half_size, float radius) {
  vec2 d = abs(p) - half_size + radius;
  return length(max(d, 0.0)) + min(max(d.x, d.y), 0.0) - radius;
}

// How much of a pixel lies inside a shape.
float inside(float distance) {
  return clamp(0.5 - distance * sizes.y, 0.0, 1.0);
}

float noise(vec2 cell) {
  vec2 p = fract(cell * vec2(0.3183, 0.7549) + 0.137);
  return fract(p.x * p.y * 97.0 + p.x * 13.0);
}

// A mown square with a tuft of grass in one corner, clear of whatever stands in the middle.
vec3 lawn(vec2 p, float grain, float px) {
  vec3 colour = LAWN * (1.0 - 0.045 * inside(box(p, vec2(0.455), 0.16)));
  if (px > 0.03 || options.y > 0.5) return colour;
  vec2 q = p - vec2(grain > 0.5 ? 0.3 : -0.3, fract(grain * 7.0) > 0.5 ? 0.22 : -0.34);
  q.x = abs(q.x);
  float middle = length(q - vec2(0.0, clamp(q.y, 0.0, 0.1)));
  float side = length(q - vec2(0.035, 0.0) - vec2(0.5, 0.87) * clamp(dot(q - vec2(0.035, 0.0), vec2(0.5, 0.87)), 0.0, 0.07));
  return mix(colour, EDGE, 0.4 * inside(min(middle, side) - 0.009));
}

// `p` runs from -0.5 to 0.5 across the square, and `px` is one CSS pixel.
vec3 ground(vec2 cell, vec2 p, float px) {
  float grain = noise(cell);
  if (mod(cell.x + cell.y, 2.0) < 0.5) return lawn(p, grain, px);
  float d = box(p, vec2(0.455), 0.13 + 0.06 * grain);
  float detail = smoothstep(6.0, 24.0, 1.0 / px);
  vec3 colour = mix(LAWN, EDGE, inside(d - max(px * (0.9 + options.y), 0.008)) * detail);
  return mix(colour, STONE * (0.985 + 0.03 * grain + 0.04 * p.y), inside(d));
}

vec3 with_rock(vec3 colour, vec2 p, float grain, float px) {
  p.x *= grain > 0.5 ? -1.0 : 1.0;
  float big = box(p - vec2(-0.04 + 0.25 * p.y, -0.02), vec2(0.27 - 0.2 * p.y, 0.25), 0.2);
  float small = box(p - vec2(0.22, -0.18), vec2(0.15, 0.11), 0.1);
  float line = max(0.022, 0.7 * px);
  colour = mix(colour, CONTOUR, inside(min(big, small) - line));
  colour = mix(colour, ROCK * (1.0 + 0.7 * p.y - 0.3 * p.x), inside(big));
  colour = mix(colour, CONTOUR, inside(small - line));
  return mix(colour, ROCK * 1.12, inside(small));
}

vec3 with_contents(vec3 colour, vec2 cell, vec2 p, float px) {
  uvec2 square = texelFetch(squares, ivec2(cell), 0).rg;
  if (square == uvec2(0u)) return colour;
  float tile = box(p, vec2(0.47), 0.14);
  if (square.g > 0u) colour = mix(colour, mix(STONE, ACCENT, float(square.g) / 255.0 * 0.45), inside(tile));
  if (options.x > 0.5 && (square.r & 21u) == 4u) {
    // Stripes as well as shade, so that it does not rest on colour.
    float stripe = abs(fract((p.x + p.y) * 4.0) - 0.5) * 0.177 - 0.012;
    colour = mix(colour, CONTOUR, inside(tile) * (0.13 + 0.3 * inside(stripe)));
  }
  if ((square.r & 8u) != 0u) {
    colour = mix(colour, ACCENT, max(0.25 * inside(tile), inside(abs(tile + 0.03) - max(0.02, 0.7 * px))));
  }
  if ((square.r & 1u) != 0u) colour = with_rock(colour, p, noise(cell), px);
  if ((square.r & 2u) != 0u) {
    vec2 q = abs(p);
    colour = mix(colour, CONTOUR, 0.85 * inside(length(q - min(0.5 * (q.x + q.y), 0.14)) - max(0.035, 0.7 * px)));
  }
  return colour;
}

void main() {
  float n = sizes.x;
  float px = sizes.w / sizes.y;
  mat2 turn = mat2(place.z, place.w, -place.w, place.z);
  vec2 at = turn * (gl_FragCoord.xy - place.xy) / sizes.y + 0.5 * n;
  float island = max(n, 8.0);
  vec2 from_middle = at - 0.5 * island;
  float turf = box(from_middle, vec2(0.5 * island + 2.0 * px), 5.0 * px);
  float game = box(at - 0.5 * n, vec2(0.5 * n + 1.0 * px), 4.0 * px);

  vec3 colour = LAWN;
  if (turf > -px) {
    vec2 wave = at / px;
    float wobble = 1.5 * sin(wave.x * 0.045) + 1.5 * sin(wave.y * 0.052 + 1.0);
    float shore = box(from_middle, vec2(0.5 * island + 21.0 * px), 24.0 * px) / px + wobble;
    float ripple = smoothstep(0.86, 1.0, sin(shore * 0.33 + wobble * 0.6)) * exp(-shore * 0.035);
    colour = mix(WATER, vec3(1.0), (0.2 * exp(-shore * 0.06) + 0.2 * ripple) * (0.25 + WATER.g));
    colour = mix(mix(colour, SAND, inside(shore * px)), LAWN, inside(turf));
  }
  vec2 cell = floor(at);
  if (min(cell.x, cell.y) >= 0.0 && max(cell.x, cell.y) < island) {
    vec2 upright = (at - cell - 0.5) * turn;
    colour = ground(cell, upright, px);
    if (max(cell.x, cell.y) < n) colour = with_contents(colour, cell, upright, px);
  }
  // A small game is roped off from the rest of the island's 8 × 8 board, which fades.
  colour = mix(colour, SAND, 0.72 * inside(turf) * (1.0 - inside(game)));
  colour = mix(colour, EDGE, inside(abs(game - px) - (1.25 + 0.75 * options.y) * px));

  result = vec4(colour, clamp(0.5 - box(gl_FragCoord.xy - stage.xy, stage.zw, sizes.z), 0.0, 1.0));
}
