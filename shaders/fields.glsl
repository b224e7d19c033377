// The building's material system. This file is both GLSL and C++: core/fields/fields.h includes it, so it uses no
// swizzle and no out parameter. Each stage reads only the ones before it:
//
//   coordinates -> macro form -> coursing -> causes -> channels
//
// All lengths are metres.

// Places in MaterialSlot.
const int kLimestoneSlot = 0;
const int kGraniteSlot = 1;
const int kGlassSlot = 3;
const int kBronzeSlot = 4;
const int kRoofSlot = 7;

const float kLongestDrop = 8.0F;  // that the ledge map records

// The weathering settings.
struct Finish {
  float age;
  float streakLength;
  float sootDarkening;
  float dampHeight;
  float patinaSpread;
};

// What the building says about one point on it.
struct Site {
  vec3 position;
  vec3 normal;
  int slot;
  float cavity;
  vec3 ledge;       // from the ledge map: the drop from the nearest one above, the water that it sheds, and its shelter
  float footprint;  // what one pixel or one vertex stands for
};

struct Form {
  float macro;   // broad patches, from 0 to 1
  float mottle;  // finer ones
  float streak;  // long upright fibres
};

struct Coursing {
  float tone;   // of this block
  float joint;  // 1 in the mortar
  float bevel;  // how far the face leans up toward a bed joint, or down
};

struct Causes {
  float slope;
  float exposure;
  float cavity;
  float runoff;
  float moisture;
  float soot;
  float patina;
};

struct Fields {
  Form form;
  Coursing coursing;
  Causes causes;
};

struct Channels {
  vec3 colour;
  float roughness;
  float metallic;
  float relief;  // how strongly the normal map shows
  float lean;    // added to the normal's y
};

inline float hashOf(vec2 cell, uint salt) {
  uint bits = uint(int(cell.x)) * 0x9E3779B1U + uint(int(cell.y)) * 0x85EBCA77U + salt * 0xC2B2AE3DU;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
  return float(int(bits >> 8U)) / 16777216.0F;
}

inline float blended(vec2 within, float lowLeft, float lowRight, float highLeft, float highRight) {
  vec2 ease = within * within * (3.0F - 2.0F * within);
  return mix(mix(lowLeft, lowRight, ease.x), mix(highLeft, highRight, ease.x), ease.y);
}

inline float noiseAt(vec2 point, uint salt) {
  vec2 cell = floor(point);
  return blended(point - cell, hashOf(cell, salt), hashOf(cell + vec2(1.0F, 0.0F), salt),
                 hashOf(cell + vec2(0.0F, 1.0F), salt), hashOf(cell + 1.0F, salt));
}

// How much is left of a feature of this size. It is gone before it could alias.
inline float presenceOf(float size, float footprint) { return 1.0F - smoothstep(0.3F * size, 0.9F * size, footprint); }

// Noise with features of a physical size, fading to its mean.
inline float band(vec2 point, vec2 size, float footprint, uint salt) {
  float presence = presenceOf(min(size.x, size.y), footprint);
  return presence > 0.0F ? mix(0.5F, noiseAt(point / size, salt), presence) : 0.5F;
}

inline bool isLevel(Site site) { return abs(site.normal.y) > 0.9F; }

// On walls, x + z runs on round every corner, so that streaks and courses do too.
inline vec2 coordinatesOf(Site site) {
  return isLevel(site) ? vec2(site.position.x, site.position.z)
                       : vec2(site.position.x + site.position.z, site.position.y);
}

inline Form formAt(vec2 point, float footprint) {
  float drift = band(point, vec2(4.5F, 6.0F), footprint, 1U) - 0.5F;
  vec2 warped = point + vec2(5.0F, 3.0F) * drift;
  vec2 wavering = point + vec2(0.12F * drift, 0.0F);
  Form form;
  form.macro = band(warped, vec2(8.0F, 12.0F), footprint, 2U);
  form.mottle = 0.65F * band(warped, vec2(1.1F, 1.5F), footprint, 3U) + 0.35F * band(warped, vec2(0.22F), footprint, 4U);
  form.streak = 0.55F * band(wavering, vec2(0.42F, 7.0F), footprint, 5U) +
                0.45F * band(wavering, vec2(0.09F, 3.0F), footprint, 6U);
  return form;
}

// The share of a footprint that a line of this width covers, at this distance from it.
inline float lineCover(float away, float width, float footprint) {
  float blur = max(width, footprint);
  return clamp(1.0F - away / blur, 0.0F, 1.0F) * width / blur;
}

// Running bond, in six courses to a floor. Brick has its coursing in its texture.
inline Coursing coursingAt(vec2 point, Site site) {
  vec2 size = site.slot == kGraniteSlot ? vec2(1.6F, 0.89F) : vec2(1.14F, 3.35F / 6.0F);
  bool isCoursed = site.slot == kGraniteSlot || (site.slot == kLimestoneSlot && abs(site.normal.y) < 0.1F);
  float presence = isCoursed ? presenceOf(size.y, site.footprint) : 0.0F;
  Coursing coursing;
  coursing.tone = 0.5F;
  coursing.joint = 0.0F;
  coursing.bevel = 0.0F;
  if (presence > 0.0F) {
    vec2 blocks = (point + vec2(0.0F, 0.05F)) / size;
    float course = floor(blocks.y);
    blocks.x += 0.5F * course + 0.25F * hashOf(vec2(course), 7U);
    vec2 fromJoint = (0.5F - abs(fract(blocks) - 0.5F)) * size;
    coursing.tone = mix(0.5F, hashOf(floor(blocks), 8U), presence);
    coursing.joint = presence * max(lineCover(fromJoint.x, 0.009F, site.footprint),
                                    lineCover(fromJoint.y, 0.011F, site.footprint));
    coursing.bevel = presence * sign(fract(blocks.y) - 0.5F) * lineCover(fromJoint.y, 0.018F, site.footprint);
  }
  return coursing;
}

inline Causes causesAt(Site site, Form form, Finish finish) {
  float up = site.normal.y;
  Causes causes;
  causes.slope = up > 0.0F ? sqrt(max(0.0F, 1.0F - up * up)) : 1.0F;
  causes.cavity = site.cavity;

  // Rain drives in from the front left, and harder with height.
  float windward = 0.1F * (site.normal.z - site.normal.x) + 0.14F * smoothstep(0.0F, 60.0F, site.position.y);
  causes.exposure = clamp(0.62F + windward + 0.6F * up, 0.0F, 1.0F) * (1.0F - 0.8F * site.ledge.z) * (1.0F - site.cavity);

  // The wettest fibres run furthest.
  float wetness = smoothstep(0.3F, 0.75F, form.streak);
  float reach = finish.streakLength * (0.3F + wetness);
  float left = 1.0F - smoothstep(0.0F, reach, site.ledge.x * kLongestDrop);
  causes.runoff = site.ledge.y * left * (0.3F + 0.7F * wetness) * (1.0F - abs(up));

  float tide = max(0.01F, finish.dampHeight * (0.55F + 0.5F * form.macro + 0.5F * form.mottle));
  float rising = 1.0F - smoothstep(0.45F * tide, tide, site.position.y);
  float standing = (1.0F - causes.slope) * smoothstep(0.35F, 0.8F, form.mottle);
  causes.moisture = max(max(rising, 0.6F * standing), 0.7F * causes.runoff);

  float unwashed = 1.0F - causes.exposure;
  float settled = unwashed * unwashed * (0.35F + 0.9F * form.macro + 0.5F * form.mottle) + 0.3F * unwashed * wetness +
                  0.3F * smoothstep(0.45F, 0.85F, form.macro) * (0.4F + form.streak);
  causes.soot = clamp(finish.age * (1.15F * settled + 1.9F * causes.runoff), 0.0F, 1.0F);

  float wet = causes.exposure * (site.slot == kRoofSlot ? 0.85F : 0.4F) + 0.35F * causes.moisture;
  float corrosion = 4.0F * finish.age * finish.patinaSpread * wet * (0.45F + 0.5F * form.streak + 0.6F * form.mottle);
  bool isCopper = site.slot == kBronzeSlot || site.slot == kRoofSlot;
  causes.patina = isCopper ? smoothstep(0.25F, 1.05F, corrosion) : 0.0F;
  return causes;
}

inline Fields fieldsAt(Site site, Finish finish) {
  vec2 point = coordinatesOf(site);
  Fields fields;
  fields.form = formAt(point, site.footprint);
  fields.coursing = coursingAt(point, site);
  fields.causes = causesAt(site, fields.form, finish);
  return fields;
}

const vec3 kVerdigris = vec3(0.125F, 0.235F, 0.195F);
const float kBrightestTone = 1.25F;  // the fields seldom lighten a colour by more

// `colour`, `roughness` and `metallic` are the material's when new.
inline Channels channelsOf(Fields fields, Finish finish, vec3 colour, float roughness, float metallic) {
  Causes causes = fields.causes;
  float block = fields.coursing.tone - 0.5F;
  float patches = (fields.form.macro - 0.5F) * (0.1F + 0.3F * finish.age) + (0.12F + 0.2F * finish.age) * (fields.form.mottle - 0.5F);
  vec3 tone = 1.0F + patches + block * vec3(0.15F, 0.17F, 0.21F);
  float damp = causes.moisture * min(1.0F, 2.0F * finish.age);
  float grime = finish.sootDarkening * causes.soot;

  Channels channels;
  channels.colour = mix(colour, kVerdigris * (0.7F + 0.5F * fields.form.streak), causes.patina) * tone;
  channels.colour *= 1.0F - 0.6F * fields.coursing.joint;
  channels.colour *= mix(vec3(1.0F), vec3(0.56F, 0.58F, 0.52F), damp);
  channels.colour *= mix(vec3(1.0F), vec3(0.13F, 0.135F, 0.155F), grime);
  channels.roughness = mix(roughness, 0.9F, max(causes.patina, grime)) * (1.0F - 0.3F * damp);
  channels.metallic = metallic * (1.0F - causes.patina) * (1.0F - grime);
  channels.relief = (0.6F + finish.age * causes.exposure) * (1.0F - 0.6F * grime);
  channels.lean = 0.6F * fields.coursing.bevel;
  return channels;
}

// From 0 for a dark room to 1 for a lit one. Rooms on one floor tend to agree.
inline float occupancyOf(vec2 room, float share) {
  float habit = 0.55F * hashOf(room, 9U) + 0.45F * noiseAt(vec2(room.x / 14.0F, room.y), 10U);
  return habit < mix(0.1F, 0.9F, share) && share > 0.0F ? 0.45F + 0.55F * hashOf(room, 11U) : 0.0F;
}

// The spherical case: the direction is pushed along the sphere, and put back on it.
inline float cloudAt(vec3 direction, float cover) {
  vec2 flatView = vec2(direction.x, direction.z) / (abs(direction.y) + 0.3F);
  vec3 push = vec3(noiseAt(2.2F * flatView, 12U), 0.5F, noiseAt(2.2F * flatView, 13U)) - 0.5F;
  vec3 warped = normalize(direction + 0.1F * (push - direction * dot(push, direction)));
  vec2 deck = vec2(warped.x, warped.z) / (abs(warped.y) + 0.14F);
  float density = 0.55F * noiseAt(1.3F * deck, 14U) + 0.27F * noiseAt(3.4F * deck, 15U) +
                  0.11F * noiseAt(9.0F * deck, 16U) + 0.05F * noiseAt(23.0F * deck, 17U) +
                  0.02F * noiseAt(57.0F * deck, 18U);
  float edge = mix(0.85F, 0.15F, cover);
  return smoothstep(edge, edge + 0.16F, density) * smoothstep(0.0F, 0.16F, direction.y) * min(1.0F, 10.0F * cover);
}

// In the order of Field, up to the two that belong to glass and sky.
inline float fieldValue(Fields fields, int field) {
  if (field == 0) return fields.form.macro;
  if (field == 1) return fields.form.mottle;
  if (field == 2) return fields.form.streak;
  if (field == 3) return fields.coursing.tone * (1.0F - fields.coursing.joint);
  if (field == 4) return fields.causes.slope;
  if (field == 5) return fields.causes.exposure;
  if (field == 6) return fields.causes.cavity;
  if (field == 7) return fields.causes.runoff;
  if (field == 8) return fields.causes.moisture;
  return field == 9 ? fields.causes.soot : fields.causes.patina;
}

// In sRGB: from dark blue to yellow, rising evenly in lightness.
inline vec3 fieldColour(float value) {
  vec3 lower = mix(vec3(0.13F, 0.12F, 0.35F), vec3(0.13F, 0.57F, 0.55F), clamp(2.0F * value, 0.0F, 1.0F));
  return mix(lower, vec3(0.99F, 0.91F, 0.2F), clamp(2.0F * value - 1.0F, 0.0F, 1.0F));
}
