// The sky and the ground, traced for each pixel: the ground has no edge and needs no depth.
in vec2 screen;

uniform mat3 rayOrigins;     // times (screen, 1)
uniform mat3 rayDirections;  // likewise
uniform vec3 gridCentreAndReach;
uniform vec2 gridOrigin;
uniform float gridStep;  // 0 for no grid

out vec4 fragment;

const vec3 kHorizon = vec3(0.925, 0.93, 0.935);
const vec3 kZenith = vec3(0.70, 0.79, 0.89);
const vec3 kGround = vec3(0.855, 0.85, 0.835);
const vec3 kShade = vec3(0.69, 0.72, 0.78);

float gridLines(vec2 cells) {
  vec2 perPixel = fwidth(cells);
  vec2 pixels = abs(fract(cells - 0.5) - 0.5) / max(perPixel, 1e-6);
  // Lines fade before they crowd together.
  vec2 line = (1.0 - min(pixels, 1.0)) * (1.0 - smoothstep(0.08, 0.3, perPixel));
  return max(line.x, line.y);
}

void main() {
  vec3 from = rayOrigins * vec3(screen, 1.0);
  vec3 direction = normalize(rayDirections * vec3(screen, 1.0));
  vec3 ground = from + direction * (from.y / max(-direction.y, 1e-5));
  vec2 cells = (ground.xz - gridOrigin) / max(gridStep, 1e-3);
  float lines = gridStep > 0.0 ? 0.08 * gridLines(cells) + 0.09 * gridLines(cells / 5.0) : 0.0;
  float away = distance(ground.xz, gridCentreAndReach.xy) / gridCentreAndReach.z;

  vec3 colour = mix(kHorizon, kZenith, smoothstep(0.0, 0.7, direction.y));
  if (direction.y < -1e-4 && (from.y > 0.0 || eye.w == 0.0)) {
    vec3 paving = kGround * (1.0 - lines * (1.0 - smoothstep(0.5, 1.4, away)));
    paving *= mix(kShade, vec3(1.0), sunVisibility(ground, vec3(0.0)));
    colour = mix(paving, kHorizon, smoothstep(0.8, 3.0, away));
  } else if (from.y < 0.0 && abs(direction.y) <= 1e-4) {
    colour = kGround;
  }
  fragment = vec4(colour, 1.0);
}
