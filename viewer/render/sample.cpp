#include "viewer/render/sample.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ashlar {

using glm::vec2;
using glm::vec3;

glm::mat4 Sample::clipFromWorld() const {
  const vec2 size(tile.size);
  const vec2 shift = (vec2(view.size) + (2.0F * (jitter - vec2(tile.corner))) - size) / size;
  return glm::scale(glm::translate(glm::mat4(1), vec3(shift, 0)), vec3(vec2(view.size) / size, 1)) *
         wholeClipFromWorld();
}

void Sample::begin(const gl::Program& program) const {
  constexpr Colour kCutColour{74, 80, 92};
  const Camera& camera = view.camera;
  program.use();
  program.set("clipFromWorld", clipFromWorld());
  program.set("section", view.section.plane());
  program.set("eye", camera.orthographic ? glm::vec4(camera.backward(), 0) : glm::vec4(camera.eye(), 1));
  const Colour back = scene.overlay.showsBackFaces ? palette::kVermilion : kCutColour;
  program.set("backColour", vec3(back.red, back.green, back.blue) / 255.0F);

  const Daylight light = daylight();
  program.set("towardSun", light.towardSun);
  program.set("sunlight", light.sunlight);
  program.set("zenith", light.zenith);
  program.set("horizon", light.horizon);
  program.set("glow", light.glow);
  program.set("dusk", light.dusk);

  const vec3 across = camera.right() * (camera.halfHeight() * view.aspect());
  const vec3 up = camera.up() * camera.halfHeight();
  const vec3 ahead = camera.target - camera.eye();
  const vec3 none(0);
  const vec3 centre = (lowCorner(scene.bounds) + highCorner(scene.bounds)) / 2.0F;
  program.set("rayOrigins",
              camera.orthographic ? glm::mat3(across, up, camera.eye()) : glm::mat3(none, none, camera.eye()));
  program.set("rayDirections", camera.orthographic ? glm::mat3(none, none, ahead) : glm::mat3(across, up, ahead));
  program.set("groundCentreAndReach", vec3(centre.x, centre.z, 2 * glm::distance(centre, highCorner(scene.bounds))));
  program.set("gridOrigin", vec2(glm::dvec2(scene.gridOrigin.x, scene.gridOrigin.z)));
  constexpr Metres kPavementWidth = 2.5 * kBay;
  const bool hasRoad = scene.isLit() && scene.overlay.paint == Paint::Materials && !scene.plan.tiers.empty();
  const Rect block = hasRoad ? massBounds(scene.plan).plan.grown(kPavementWidth) : Rect{};
  program.set("block",
              glm::vec4(glm::dvec4(block.x.centre(), block.z.centre(), block.x.length() / 2, block.z.length() / 2)));
  program.set("gridStep", view.grid ? static_cast<float>(kBay) : 0);
}

void Sample::drawBuilding(const std::function<bool(MaterialSlot)>& beginSlot) const {
  buffers.building(scene, lod).draw(beginSlot, isAbandoned);
}

void Sample::drawShapes() const {
  drawBuilding([&](MaterialSlot slot) { return !scene.hiddenSlots[slot]; });
  buffers.figure(scene).draw([&](MaterialSlot /*slot*/) { return view.figure; });
}

}  // namespace ashlar
