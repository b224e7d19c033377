// Records what is at each pixel, so that the fields and the light are worked out once for it.
in vec3 position;
in vec3 normal;
in vec2 uv;
in vec4 tintAndCavity;
flat in vec4 placing;
flat in vec4 facing;
flat in vec2 cornerUv;

// SURFACE is one of these.
#define PLAIN 0
#define TEXTURED 1
#define GLASS 2

uniform int slot;
uniform vec3 baseColour;
uniform float takesTint;
uniform float roughness;
uniform sampler2D ledgeMap;
uniform vec3 ledgeScale;  // texels to a metre, and one over the map's size

layout(location = 0) out vec4 colourAndCavity;
layout(location = 1) out vec4 normalAndKind;
layout(location = 2) out vec4 ledgeAndOccupancy;
layout(location = 3) out vec4 bumpAndRoughness;

#if SURFACE == TEXTURED
// Each cell of an atlas is a layer of its own, so none bleeds into another at any distance.
uniform sampler2DArray albedoMap;
uniform sampler2DArray normalMap;
uniform vec2 atlasCells;

vec3 inCell() {
  // From a vertex, since across a sliver the coordinates can stray out of the cell.
  vec2 cell = floor(cornerUv * atlasCells);
  return vec3(uv * atlasCells, atlasCells.x == 1.0 ? 0.0 : cell.x + atlasCells.x * cell.y);
}

vec3 bumpAt(vec3 at) {
  vec2 lean = texture(normalMap, at).xy * 2.0 - 1.0;
  vec3 acrossY = cross(dFdy(position), normal);
  vec3 acrossX = cross(normal, dFdx(position));
  vec3 right = acrossY * dFdx(uv.x) + acrossX * dFdy(uv.x);
  vec3 down = acrossY * dFdx(uv.y) + acrossX * dFdy(uv.y);
  return lean.x * right * inversesqrt(dot(right, right) + 1e-30) - lean.y * down * inversesqrt(dot(down, down) + 1e-30);
}
#endif

#if SURFACE == GLASS
uniform vec3 storeys;  // the podium's height, its floors' height, and the height of those above
uniform float occupancy;

// Follows the line of sight into a box behind the pane. Returns its colour, and 1 where a blind hangs in the sun.
vec4 roomBehind(vec2 room, float aboveFloor, float height) {
  vec3 right = vec3(facing.x, 0.0, -facing.y);
  vec3 sight = -towardEye(position);
  vec3 way = vec3(dot(sight, right), sight.y, abs(dot(sight, vec3(facing.y, 0.0, facing.x)))) + 1e-5;
  vec3 halfSize = vec3(2.2, 0.5 * height - 0.15, 4.0 + 2.0 * hashOf(room, 20u));
  vec3 from = vec3(dot(position - placing.xyz, right), aboveFloor - 0.5 * height, 0.0);
  vec3 steps = (sign(way) * halfSize - clamp(from, -halfSize, halfSize)) / way;
  float reach = min(steps.x, min(steps.y, steps.z));
  vec3 hit = from + way * reach;
  vec3 colour = mix(vec3(0.62, 0.56, 0.46), vec3(0.46, 0.48, 0.46), hashOf(room, 21u)) * (hit.y < 0.9 - halfSize.y ? 0.45 : 1.0);
  if (reach == steps.x) colour *= 0.75;
  if (reach == steps.y) {
    float lamp = 1.0 - smoothstep(0.2, 0.55, length(vec2(hit.x, mod(hit.z, 2.4) - 1.2)));
    colour = way.y > 0.0 ? vec3(0.55 + 0.45 * lamp) : vec3(0.3, 0.22, 0.15);
  }
  // Furniture, as blocks of tone below eye level.
  if (hit.y < 0.2 && reach != steps.y) colour *= 0.35 + 0.9 * hashOf(room + floor(hit.x + hit.z), 26u);
  colour /= 1.0 + 0.2 * hit.z;
  float drawn = hashOf(room, 22u);
  bool isBlind = position.y > storeys.x && aboveFloor > height - 0.4 - 1.5 * drawn * drawn * drawn;
  return isBlind ? vec4(0.62, 0.57, 0.47, 1.0) : vec4(colour, 0.0);
}
#endif

void main() {
  vec3 colour = baseColour * mix(vec3(1.0), tintAndCavity.rgb, takesTint);
  float cavity = tintAndCavity.a;
  vec3 bump = vec3(0.0);
#if SURFACE == GLASS
  float height = position.y < storeys.x ? storeys.y : storeys.z;
  float base = position.y < storeys.x ? 0.0 : storeys.x;
  float floors = (position.y - base) / height;
  vec2 room = vec2(floor(placing.x + 3.0 * placing.z + 0.37), floor(floors) + floor(base));
  vec4 inside = roomBehind(room, fract(floors) * height, height);
  colour = inside.rgb;
  cavity = inside.a;
  // No two panes are set quite alike.
  bump = 0.09 * (vec3(hashOf(room, 23u), hashOf(room, 24u), hashOf(room, 25u)) - 0.5);
  ledgeAndOccupancy = vec4(1.0, 0.0, 0.0, occupancyOf(room, position.y < storeys.y ? sqrt(sqrt(occupancy)) : occupancy));
#else
  vec2 onWall = vec2(facing.x != 0.0 ? position.x : position.z, position.y);
  ledgeAndOccupancy = vec4(textureLod(ledgeMap, (facing.zw + onWall * ledgeScale.x) * ledgeScale.yz, 0.0).rgb, 0.0);
#endif
#if SURFACE == TEXTURED
  colour *= texture(albedoMap, inCell()).rgb;
  bump = bumpAt(inCell());
#endif
  colourAndCavity = vec4(sqrt(colour), cavity);
  int kind = slot + (placing.w > 0.0 ? 8 : 0) + (gl_FrontFacing ? 0 : 16);
  // 127 is exactly zero.
  normalAndKind = vec4(normalize(normal) * 127.0 + 127.0, float(kind)) / 255.0;
  bumpAndRoughness = vec4((bump * 127.0 + 127.0) / 255.0, roughness);
}
