// Weathers and lights what was gathered, and draws the sky and the pavement behind it.
uniform vec3 backColour;
uniform bool isClay;
uniform bool isTransparent;
uniform int sampleNumber;
uniform sampler2D depthMap;  // of the whole view, in metres
uniform mat4 depthMapFromWorld;
uniform vec4 depthFromWorld;
uniform float depthMapCoarseness;  // pixels to one of its texels
uniform sampler2DShadow nearShadowMap;
uniform mat4 nearShadowFromWorld;
uniform float nearShadowTexel;  // 0 if there is no such map

out vec4 fragment;

const float kPi = 3.14159265;
const vec3 kLamplight = vec3(1.0, 0.6, 0.27) * 3.6;

float sunAt(vec3 position, vec3 normal) {
  vec3 at = (nearShadowFromWorld * vec4(position + normal * (2.5 * nearShadowTexel), 1.0)).xyz;
  bool isNear = nearShadowTexel > 0.0 && all(lessThan(abs(at.xy - 0.5), vec2(0.49)));
  return isNear ? texture(nearShadowMap, vec3(at.xy + 1.2 * shadowSpread.xy, min(at.z, 1.0))) : sunVisibility(position, normal);
}

// The share of the sky that is open. Half the taps look for mouldings and reveals, and half for wings and courts.
float openness(vec3 position, vec3 normal) {
  const int kTaps = 6;
  vec2 pixel = floor(gl_FragCoord.xy + tileCorner);
  vec3 turn = vec3(fract(52.9829189 * fract(dot(pixel, vec2(0.06711056, 0.00583715)))), fract(dot(pixel, vec2(0.7548777, 0.5698403))), 0.0);
  float margin = 0.01 + 1.5 * depthMapCoarseness * pixelSizeAt(position);
  vec2 closed = vec2(0.0);
  for (int tap = 0; tap < kTaps; ++tap) {
    vec3 draw = fract(turn + float(sampleNumber * kTaps / 2 + tap / 2) * vec3(0.8191725, 0.6710436, 0.5497005));
    float height = 2.0 * draw.y - 1.0;
    vec3 way = normal * 1.1 + vec3(sqrt(1.0 - height * height) * vec2(cos(2.0 * kPi * draw.x), sin(2.0 * kPi * draw.x)), height).xzy;
    float reach = (tap % 2 == 0 ? 0.5 : 7.0) * (0.15 + 0.85 * draw.z);
    vec4 point = vec4(position + normal * margin + way * reach, 1.0);
    vec4 seen = depthMapFromWorld * point;
    float behind = dot(depthFromWorld, point) - textureLod(depthMap, seen.xy / seen.w, 0.0).r;
    closed[tap % 2] += behind > margin ? clamp(2.0 - behind / (2.0 * reach + margin), 0.0, 1.0) : 0.0;
  }
  vec2 open = 1.0 - closed * vec2(0.85, 0.95) / float(kTaps / 2);
  return open.x * open.y;
}

vec3 skyToward(vec3 direction) {
  float cloud = cloudAt(direction, cloudCover);
  vec3 cloudlight = 1.15 * horizon + 0.4 * glow + 0.24 * sunlight * (1.0 - 0.45 * cloud);
  return mix(clearSky(direction), cloudlight, cloud);
}

// GGX, with Schlick's Fresnel term.
vec3 shaded(Channels surface, vec3 normal, vec3 view, float sun, float open) {
  vec3 between = normalize(view + towardSun);
  float facing = max(dot(normal, view), 0.05);
  float lit = max(dot(normal, towardSun), 0.0);
  float alpha = surface.roughness * surface.roughness;
  float aligned = max(dot(normal, between), 0.0);
  float lobe = alpha / (aligned * aligned * (alpha * alpha - 1.0) + 1.0);
  float highlight = lobe * lobe * 0.5 / mix(2.0 * lit * facing + 1e-4, lit + facing, alpha);
  vec3 head = mix(vec3(0.04), surface.colour, surface.metallic);
  float edge = 1.0 - facing;
  vec3 fresnel = head + (1.0 - head) * (edge * edge * edge * edge * edge) * (1.0 - surface.roughness);
  vec3 diffuse = surface.colour * (1.0 - surface.metallic);
  // What is shut off from the sky is sunlit stone, which gives some light back.
  vec3 around = ambient(normal) * open + (1.0 - open) * 0.05 * sunlight * surface.colour;
  return (diffuse + fresnel * highlight) * sunlight * (lit * sun) + diffuse * around + fresnel * ambient(reflect(-view, normal)) * (1.4 * open);
}

vec3 glassLight(Gathered here, vec3 view, float sun, float open, vec3 sky) {
  float edge = 1.0 - max(dot(here.site.normal, view), 0.0);
  float mirrored = 0.13 + 0.8 * edge * edge * edge * edge + 1.6 * here.bump.x;
  float blind = here.site.cavity;
  vec3 daylight = ambient(here.site.normal) * open * mix(0.3, 0.45, blind) +
                  sunlight * sun * max(dot(here.site.normal, towardSun), 0.0) * mix(0.035, 0.25, blind);
  vec3 room = here.colour * (daylight + kLamplight * here.occupancy * dusk * mix(1.0, 0.5, blind));
  // Old glass is faintly green, and mirrors a hazier sky than the one overhead.
  return mix(room, mix(sky, horizon, 0.25) * vec3(0.95, 1.0, 0.9) * (0.3 + 0.7 * open), mirrored);
}

// Slabs of half a bay.
Channels pavingAt(Sight sight, float road, float footprint) {
  vec2 slabs = (sight.ground.xz - gridOrigin) / 1.6;
  vec2 fromJoint = (0.5 - abs(fract(slabs) - 0.5)) * 1.6;
  float joint = max(lineCover(fromJoint.x, 0.015, footprint), lineCover(fromJoint.y, 0.015, footprint));
  float tone = presenceOf(1.6, 2.0 * footprint) * (0.1 * (hashOf(floor(slabs), 30u) - 0.5) - 0.6 * joint) +
               0.14 * (band(sight.ground.xz, vec2(14.0), footprint, 31u) - 0.5);
  float past = pastKerb(sight);
  float kerb = lineCover(abs(past + 0.12), 0.2, min(footprint, 1.0));
  float gutter = 1.0 - smoothstep(0.0, 0.7, past);
  vec3 asphalt = vec3(0.125, 0.125, 0.13) * (0.85 + 0.3 * band(sight.ground.xz, vec2(3.0), footprint, 32u) - 0.35 * gutter);
  return Channels(mix(kPaving * (1.0 + tone + 0.5 * kerb), asphalt, road), 0.9, 0.0, 0.0, 0.0);
}

void main() {
  Gathered here = gatheredAt(gl_FragCoord.xy);
  Sight sight = sightThrough(screenAt(gl_FragCoord.xy));
  float grid = gridAt(sight);
  float road = roadAt(sight);
  vec3 view = -sight.direction;
  if (here.isBuilding) view = towardEye(here.site.position);
  bool isGlass = here.isBuilding && here.site.slot == kGlassSlot && !isClay;
  bool isSky = !here.isBuilding && !sight.meetsGround;

  vec3 light = vec3(0.0);
  if (isSky || isGlass) {
    vec3 mirrored = reflect(-view, normalize(here.site.normal + here.bump));
    // Seen from above, a pane would mirror only pavement. Real ones catch the bright city beyond, so lift the ray.
    light = skyToward(isSky ? sight.direction : normalize(vec3(mirrored.x, 0.12 + 0.7 * abs(mirrored.y), mirrored.z)));
  }
  if (!isSky) {
    vec3 position = here.isBuilding ? here.site.position : sight.ground;
    vec3 normal = here.isBuilding ? here.site.normal : vec3(0.0, 1.0, 0.0);
    float sun = sunAt(position, normal);
    float open = 1.0;
    if (here.isBuilding || sight.away < 0.6) open = openness(position, normal);
    Channels surface = Channels(here.colour, 0.9, 0.0, 0.0, 0.0);
    if (!here.isBuilding) {
      surface = pavingAt(sight, road, pixelSizeAt(position) / max(view.y, 0.02));
      surface.colour *= 1.0 - 0.8 * grid * (1.0 - road);
    } else if (!isClay && !isGlass) {
      float metallic = here.site.slot == kBronzeSlot || here.site.slot == kRoofSlot ? 1.0 : 0.0;
      surface = channelsOf(fieldsAt(here.site, finish), finish, here.colour, here.roughness, metallic);
      normal = normalize(normal + here.bump * surface.relief + vec3(0.0, surface.lean, 0.0));
    }
    if (here.isBuilding && !isGlass) open *= 1.0 - 0.6 * here.site.cavity;
    light = isGlass ? glassLight(here, view, sun, open, light) : shaded(surface, normal, view, sun, open);
    // After sunset, street lamps wash the foot of the building.
    float lamps = here.isBuilding ? exp(-0.16 * position.y) : 0.8 * (1.0 - smoothstep(0.1, 0.6, sight.away));
    if (!isGlass) light += surface.colour * kLamplight * (0.14 * dusk * lamps * open);
    if (!here.isBuilding) light = mix(light, clearSky(normalize(vec3(sight.direction.x, 1e-4, sight.direction.z))), hazeAt(sight));
  }
  vec3 display = displayFromLight(light);
  if (here.isBuilding) display = ghosted(here.isBack ? backColour : display, here.ghost);
  fragment = here.isBuilding || !isTransparent ? vec4(display, 1.0) : vec4(0.0);
}
