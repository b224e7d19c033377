// One field in false colour, or for a probe as its bare value.
uniform int field;
uniform bool isTransparent;
uniform vec3 probed;  // a pixel, and 1 if that is all that is wanted

out vec4 fragment;

const int kOccupancyField = 11;
const int kCloudField = 12;

void main() {
  vec2 pixel = probed.z > 0.0 ? probed.xy : gl_FragCoord.xy;
  Gathered here = gatheredAt(pixel);
  Sight sight = sightThrough(screenAt(pixel));
  float value = fieldValue(fieldsAt(here.site, finish), field);
  bool hasValue = here.isBuilding && here.site.slot != kGlassSlot;
  if (field == kOccupancyField) {
    value = here.occupancy;
    hasValue = here.isBuilding && here.site.slot == kGlassSlot;
  } else if (field == kCloudField) {
    // The ground mirrors the sky, so that there is something to see from above.
    value = cloudAt(vec3(sight.direction.x, abs(sight.direction.y), sight.direction.z), cloudCover);
    hasValue = !here.isBuilding;
  }
  float relief = 0.86 + 0.09 * here.site.normal.y + 0.14 * abs(here.site.normal.z);
  vec3 colour = here.isBuilding ? (hasValue ? fieldColour(value) : vec3(0.55)) * min(relief, 1.0)
                                : (hasValue ? fieldColour(value) : vec3(0.925, 0.93, 0.935));
  fragment = here.isBuilding || !isTransparent ? vec4(colour, 1.0) : vec4(0.0);
  if (probed.z > 0.0) fragment = vec4(value, float(hasValue), 0.0, 1.0);
}
