in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 tintAndOpenness;
flat in float ghost;

// PAINT is one of these; see Paint in core/debug/draw_list.h.
#define MATERIALS 0
#define SLOTS 1
#define CHECKER 2
#define CLAY 3
#define SILHOUETTE 4

uniform vec3 baseColour;
uniform vec3 backColour;
uniform vec2 roughnessAndMetallic;
uniform vec4 checksFromUv;  // a scale and an offset

out vec4 fragment;

vec3 surroundings(vec3 direction) {
  vec3 sky = mix(vec3(1.25, 1.32, 1.4), vec3(0.42, 0.62, 1.05), sqrt(max(direction.y, 0.0)));
  return mix(kGroundlight * 1.3, sky, smoothstep(-0.3, 0.1, direction.y));
}

vec3 daylight(vec3 n, float sun) {
  // The sky is brighter on the sun's side, which keeps two shaded walls apart.
  float lean = 1.0 + 0.42 * (n.z * towardSun.z + n.x * towardSun.x) + 0.12 * abs(n.z);
  return kSunlight * sun + mix(kGroundlight, kSkylight, 0.5 + 0.5 * n.y) * lean;
}

void main() {
  vec3 n = normalize(normal);
  float shadow = sunVisibility(position, n);
  float sun = max(dot(n, towardSun), 0.0) * shadow;
  float openness = tintAndOpenness.a;
#if PAINT == MATERIALS
  vec3 colour = baseColour * tintAndOpenness.rgb;
  float gloss = 1.0 - roughnessAndMetallic.x;
  float metallic = roughnessAndMetallic.y;
  vec3 mirrored = reflect(-normalize(eye.xyz - position * eye.w), n);
  float grazing = pow(1.0 - max(dot(n, mirrored), 0.0), 4.0);
  vec3 reflectance = mix(vec3(mix(0.07, 0.7, grazing) * gloss * gloss * gloss), 0.45 * colour, metallic);
  float glint = pow(max(dot(mirrored, towardSun), 0.0), exp2(1.0 + 8.0 * gloss)) * shadow;
  vec3 light = colour * (1.0 - 0.55 * metallic) * daylight(n, sun) + reflectance * (surroundings(mirrored) + kSunlight * glint);
  fragment = vec4(displayFromLight(light * openness), 1.0);
#elif PAINT == CLAY
  fragment = vec4(displayFromLight(baseColour * daylight(n, sun) * openness), 1.0);
#elif PAINT == SILHOUETTE
  fragment = vec4(0.11, 0.12, 0.15, 1.0);
#else
  // Diagram colours stay near those of their legend, even in shade.
  vec3 colour = baseColour * (0.62 + 0.42 * sun + 0.14 * n.y + 0.08 * abs(n.z)) * mix(1.0, openness, 0.6);
#if PAINT == CHECKER
  vec2 checks = uv * checksFromUv.xy + checksFromUv.zw;
  vec2 wave = clamp(sin(3.14159265 * checks) / (1.6 * fwidth(checks) + 1e-5), -1.0, 1.0);
  colour *= 0.7 + 0.4 * wave.x * wave.y;
#endif
  fragment = vec4(pow(colour, vec3(1.0 / 2.2)), 1.0);
#endif
  if (!gl_FrontFacing) fragment.rgb = backColour;
  fragment.rgb = mix(fragment.rgb, vec3(0.70 + 0.3 * dot(fragment.rgb, vec3(0.3, 0.5, 0.2))), ghost);
}
