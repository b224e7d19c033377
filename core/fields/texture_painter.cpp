#include <glm/gtc/color_space.hpp>

#include "core/fields/fields.h"
#include "core/fields/textures.h"
#include "core/mesh/atlas.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr int kCellPixels = 320;
constexpr int kBrickPixels = 640;

struct Texel {
  vec3 colour;
  float height;  ///< in metres
};

/// From -0.5 to 0.5, and repeating with the tile, across which `at` runs from 0 to 1.
float grain(vec2 at, vec2 cells, unsigned salt) {
  const vec2 cell = glm::floor(at * cells);
  const auto corner = [&](float x, float y) { return glsl::hashOf(glm::mod(cell + vec2(x, y), cells), salt); };
  return glsl::blended((at * cells) - cell, corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)) - 0.5F;
}

/// Sawn limestone: faint beds, a sandy grain, and the pits that shells leave.
Texel stone(vec2 at, unsigned cell) {
  const unsigned salt = 100 + (10 * cell);
  const float beds = grain(at + vec2(0, 0.03F * grain(at, {5, 5}, salt)), {4, 46}, salt + 1);
  const float sand = grain(at, {150, 150}, salt + 2) + (0.8F * grain(at, {48, 56}, salt + 3));
  const float pits =
      glm::smoothstep(0.44F, 0.6F, grain(at, {70, 110}, salt + 4) + (0.5F * grain(at, {7, 19}, salt + 5)));
  const float tone = 1 + (0.045F * beds) + (0.085F * sand) - (0.2F * pits);
  return {meanAlbedoOf(MaterialSlot::Limestone) * tone, (0.0007F * sand) + (0.0005F * beds) - (0.0016F * pits)};
}

/// A finer stone, with the marks of a claw chisel.
Texel ornament(vec2 at, unsigned cell) {
  const unsigned salt = 200 + (10 * cell);
  const float strokes = grain(at + vec2(0.04F * grain(at, {9, 9}, salt), 0), {120, 22}, salt + 1);
  const float sand = grain(at, {140, 140}, salt + 2);
  return {meanAlbedoOf(MaterialSlot::Ornament) * (1 + (0.04F * strokes) + (0.05F * sand)),
          (0.0007F * strokes) + (0.0003F * sand)};
}

/// Common bond: a course of headers after every four of stretchers, with raked joints of 10 mm.
Texel brick(vec2 at) {
  constexpr float kCourses = 20;
  constexpr vec3 kClay{0.50F, 0.185F, 0.105F};
  constexpr vec3 kMortar{0.56F, 0.56F, 0.52F};
  const float course = glm::mod(std::floor(at.y * kCourses), kCourses);
  const bool isHeader = glm::mod(course, 5.0F) == 4;
  const vec2 count(isHeader ? 12 : 6, kCourses);
  const vec2 bricks = (at * count) + vec2(isHeader ? 0.5F : 0.5F * glm::mod(course, 2.0F), 0);
  const vec2 own = glm::mod(glm::floor(bricks), count);
  const vec2 fromJoint = (0.5F - glm::abs(glm::fract(bricks) - 0.5F)) * kTileMetres / count;
  const float sand = grain(at, {220, 220}, 300) + grain(at, {40, 60}, 301);
  const float face = glm::smoothstep(0.003F, 0.007F, std::min(fromJoint.x, fromJoint.y) + (0.0015F * sand));
  const float firing = glsl::hashOf(own, 302) - 0.5F;
  const vec3 clay =
      kClay * (1 + (0.5F * firing)) * vec3(1, 1 + (0.25F * (glsl::hashOf(own, 303) - 0.5F)), 1 - (0.3F * firing));
  return {glm::mix(kMortar, clay, face) * (1 + (0.14F * sand)), (0.003F * face) + (0.0006F * sand)};
}

}  // namespace

Image paintTexture(TextureSet set, TextureMap map) {
  const int side = set == TextureSet::Brick ? kBrickPixels : kCellPixels;
  const glm::ivec2 cells = cellsOf(set);
  const float step = 1 / static_cast<float>(side);
  Image image{side * cells.x, side * cells.y};
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const auto texel = [&](float right, float up) {
        const vec2 at = (vec2(x % side, y % side) + 0.5F + vec2(right, -up)) * step;
        const auto cell = static_cast<unsigned>((x / side) + (cells.x * (y / side)));
        if (set == TextureSet::Brick) return brick(at);
        return set == TextureSet::Stone ? stone(at, cell) : ornament(at, cell);
      };
      // As glTF has it: red to the right, and green up the picture.
      const vec3 normal(texel(-0.5F, 0).height - texel(0.5F, 0).height, texel(0, -0.5F).height - texel(0, 0.5F).height,
                        step * kTileMetres);
      const vec3 value = map == TextureMap::Albedo ? glm::convertLinearToSRGB(glm::min(texel(0, 0).colour, 1.0F))
                                                   : 0.5F + (0.5F * glm::normalize(normal));
      for (const float channel : {value.x, value.y, value.z, 1.0F})
        image.pixels.push_back(static_cast<std::uint8_t>(std::lround(255 * channel)));
    }
  }
  return image;
}

}  // namespace ashlar
