noperspective in vec2 pixel;
flat in vec4 colour;
flat in vec3 halfWidthDashAndLength;

uniform float opacity;

out vec4 fragment;

void main() {
  float dash = halfWidthDashAndLength.y;
  float span = halfWidthDashAndLength.z;
  float away = length(vec2(pixel.x - clamp(pixel.x, 0.0, span), pixel.y));
  float cover = clamp(halfWidthDashAndLength.x + 0.5 - away, 0.0, 1.0);
  // Dashes count from the middle, so a line looks the same from either end.
  if (dash > 0.0) cover *= clamp((0.3 - abs(fract((pixel.x - 0.5 * span) / dash + 0.5) - 0.5)) * dash + 0.5, 0.0, 1.0);
  fragment = vec4(colour.rgb, 1.0) * (colour.a * cover * opacity);
}
