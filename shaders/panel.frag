in vec2 within;
flat in vec4 fill;
flat in vec4 border;

uniform float pixelScale;
uniform float opacity;

out vec4 fragment;

void main() {
  vec2 size = 1.0 / max(vec2(length(vec2(dFdx(within.x), dFdy(within.x))), length(vec2(dFdx(within.y), dFdy(within.y)))), 1e-6);
  vec2 fromEdge = min(within, 1.0 - within) * size;
  // Borders give way to the fill where a panel is only a few pixels across.
  vec2 edge = clamp(0.7 * pixelScale + 0.5 - fromEdge, 0.0, 1.0) * smoothstep(0.0, 9.0 * pixelScale, size);
  float cover = max(edge.x, edge.y) * border.a;
  fragment = mix(vec4(fill.rgb, 1.0) * fill.a, vec4(border.rgb, 1.0), cover) * opacity;
}
