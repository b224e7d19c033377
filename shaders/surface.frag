// The building in one cheap pass: the diagram paints, and drafts of the lit ones.
in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 tintAndCavity;
flat in vec4 placing;

// PAINT is one of these; see Paint in core/debug/draw_list.h.
#define MATERIALS 0
#define SLOTS 1
#define CHECKER 2
#define CLAY 3
#define SILHOUETTE 4

uniform vec3 baseColour;
uniform vec3 backColour;
uniform float sheen;  // the share of the sky that it mirrors
uniform float cavityDarkening;
uniform vec4 checksFromUv;  // a scale and an offset

out vec4 fragment;

void main() {
  float sun = max(dot(normal, towardSun), 0.0) * sunVisibility(position, normal);
  float openness = 1.0 - cavityDarkening * tintAndCavity.a;
#if PAINT == MATERIALS || PAINT == CLAY
  vec3 colour = PAINT == CLAY ? baseColour : baseColour * tintAndCavity.rgb;
  fragment = vec4(displayFromLight(colour * (sunlight * sun + ambient(normal) * (0.85 * openness)) + sheen * skylight()), 1.0);
#elif PAINT == SILHOUETTE
  fragment = vec4(0.11, 0.12, 0.15, 1.0);
#else
  // Diagram colours stay near those of their legend, even in shade.
  vec3 colour = baseColour * (0.62 + 0.42 * sun + 0.14 * normal.y + 0.08 * abs(normal.z)) * mix(1.0, openness, 0.6);
#if PAINT == CHECKER
  vec2 checks = uv * checksFromUv.xy + checksFromUv.zw;
  vec2 wave = clamp(sin(3.14159265 * checks) / (1.6 * fwidth(checks) + 1e-5), -1.0, 1.0);
  colour *= 0.7 + 0.4 * wave.x * wave.y;
#endif
  fragment = vec4(pow(colour, vec3(1.0 / 2.2)), 1.0);
#endif
  fragment.rgb = ghosted(gl_FrontFacing ? fragment.rgb : backColour, placing.w);
}
