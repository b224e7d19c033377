// The sun and the sky, in linear light, already exposed. viewer/scene/daylight.h gives the values.
uniform vec3 towardSun;
uniform vec3 sunlight;
uniform vec3 zenith;
uniform vec3 horizon;
uniform vec3 glow;  // round the sun
uniform float dusk;

const vec3 kPaving = vec3(0.33, 0.32, 0.285);

vec3 clearSky(vec3 direction) {
  float sunward = 0.5 + 0.5 * dot(direction, towardSun);
  float low = 1.0 - clamp(direction.y, 0.0, 1.0);
  low *= low;
  return mix(zenith, horizon, low * low * low) + glow * (sunward * sunward * sunward) * (0.15 + low * low);
}

vec3 skylight() { return 0.46 * zenith + 0.22 * horizon + 0.1 * glow; }

vec3 groundlight() { return kPaving * (skylight() + sunlight * vec3(0.5, 0.44, 0.36) * max(towardSun.y, 0.0)); }

// What reaches a face from the sky and the ground. The sky is brighter on the sun's side.
vec3 ambient(vec3 normal) {
  float sunward = dot(normal.xz, towardSun.xz);
  return mix(groundlight(), skylight(), 0.5 + 0.5 * normal.y) * (1.0 + 0.2 * sunward + 0.08 * abs(normal.z)) +
         glow * 0.15 * max(sunward, 0.0);
}

// A filmic toe and shoulder: Narkowicz's fit to the ACES curve.
vec3 displayFromLight(vec3 light) {
  vec3 x = 0.58 * light;
  return pow(clamp(x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14), 0.0, 1.0), vec3(1.0 / 2.2));
}
