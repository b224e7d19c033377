// The ground is traced for each pixel: it has no edge and needs no depth.
uniform mat3 rayOrigins;     // times (screen, 1)
uniform mat3 rayDirections;  // likewise
uniform vec3 groundCentreAndReach;
uniform vec4 block;  // the centre and half size of the pavement that a road runs round; no size for none
uniform vec2 gridOrigin;
uniform float gridStep;  // 0 for no grid

struct Sight {
  vec3 direction;
  vec3 ground;  // where it meets the ground, if it does
  bool meetsGround;
  float away;  // from the building, in building sizes
};

Sight sightThrough(vec2 screen) {
  vec3 from = rayOrigins * vec3(screen, 1.0);
  Sight sight;
  sight.direction = normalize(rayDirections * vec3(screen, 1.0));
  // A level orthographic view has one direction only, so it borrows a sky and a ground from its height.
  if (eye.w == 0.0 && abs(sight.direction.y) < 1e-4) {
    sight.direction = normalize(sight.direction + vec3(from.x, from.y, from.z) * 0.2 / groundCentreAndReach.z);
    from = vec3(0.0, 0.0, 3.0 * groundCentreAndReach.z);
  }
  sight.ground = from + sight.direction * (from.y / max(-sight.direction.y, 1e-5));
  sight.meetsGround = sight.direction.y < 0.0 && (from.y > 0.0 || eye.w == 0.0);
  sight.away = distance(sight.ground.xz, groundCentreAndReach.xy) / groundCentreAndReach.z;
  return sight;
}

float gridLines(vec2 cells) {
  vec2 perPixel = fwidth(cells);
  vec2 pixels = abs(fract(cells - 0.5) - 0.5) / max(perPixel, 1e-6);
  // Lines fade before they crowd together.
  vec2 line = (1.0 - min(pixels, 1.0)) * (1.0 - smoothstep(0.08, 0.3, perPixel));
  return max(line.x, line.y);
}

float gridAt(Sight sight) {
  vec2 cells = (sight.ground.xz - gridOrigin) / max(gridStep, 1e-3);
  return gridStep > 0.0 ? (0.08 * gridLines(cells) + 0.09 * gridLines(cells / 5.0)) * (1.0 - smoothstep(0.5, 1.4, sight.away)) : 0.0;
}

// Metres into the road. The blocks across it mirror this one's corners.
float pastKerb(Sight sight) {
  const float kCornerRadius = 3.0;
  const float kRoadWidth = 11.0;
  vec2 past = abs(sight.ground.xz - block.xy) - block.zw;
  return block.z > 0.0 ? length(max(min(past, kRoadWidth - past) + kCornerRadius, 0.0)) - kCornerRadius : -kCornerRadius;
}

// How much of the pixel is road.
float roadAt(Sight sight) {
  float past = pastKerb(sight);
  return clamp(past / max(fwidth(past), 1e-3) + 0.5, 0.0, 1.0) * (1.0 - smoothstep(0.8, 2.5, sight.away));
}

float hazeAt(Sight sight) {
  float level = 1.0 - smoothstep(0.0, 0.06, -sight.direction.y);
  return max(smoothstep(0.7, 5.0, sight.away), eye.w * level * level * smoothstep(0.3, 1.5, sight.away));
}
