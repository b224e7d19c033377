#include "viewer/render/shadows.h"

#include <glm/gtc/matrix_transform.hpp>

namespace ashlar {
namespace {

using glm::vec3;

constexpr float kSoftness = 2.6F;  // texels

std::pair<vec3, vec3> extentOf(const Box& box, const glm::mat4& sunFromWorld) {
  vec3 low(std::numeric_limits<float>::max());
  vec3 high = -low;
  for (const vec3 corner : cornersOf(box)) {
    const vec3 seen = sunFromWorld * glm::vec4(corner, 1);
    low = glm::min(low, seen - 0.1F);
    high = glm::max(high, seen + 0.1F);
  }
  return {low, high};
}

/// A thumbnail or a draft needs no fine shadow.
int sideFor(const Sample& sample) {
  const int picture = std::max(sample.view.size.x, sample.view.size.y);
  if (picture < 300) return 512;
  if (sample.lod >= Lod::Coarse) return 1024;
  return picture > 2400 ? 4096 : 2048;
}

}  // namespace

void Shadows::draw(Map& map, const Sample& sample, const Box& covered) const {
  const Scene& scene = sample.scene;
  const glm::mat4 sunFromWorld = glm::lookAt(sample.daylight().towardSun, vec3(0), vec3(0, 1, 0));
  const auto [low, high] = extentOf(covered, sunFromWorld);
  const auto [farthest, nearest] = extentOf(scene.bounds, sunFromWorld);
  const Casters casters{
      scene.presenceEdition, glm::ortho(low.x, high.x, low.y, high.y, -nearest.z, -farthest.z) * sunFromWorld,
      sample.view.section,   scene.showsMesh,
      sample.view.figure,    scene.hiddenSlots};
  const int side = sideFor(sample);
  const bool isFineEnough = sample.lod == Lod::Full ? map.lod == Lod::Full && map.target.size.x == side : true;
  if (std::exchange(map.casters, casters) != casters || !isFineEnough) {
    map.lod = sample.lod;
    if (map.target.size.x != side) map.target = {glm::ivec2(side), {}, gl::Depth::Compared};
    map.target.bind();
    glClear(GL_DEPTH_BUFFER_BIT);
    const gl::Enabled tests({GL_DEPTH_TEST, GL_CULL_FACE, GL_CLIP_DISTANCE0, GL_POLYGON_OFFSET_FILL});
    glPolygonOffset(1.5F, 2);
    sample.begin(depth_);
    depth_.set("clipFromWorld", casters.clipFromWorld);
    sample.drawShapes();
    if (sample.isAbandoned()) map.casters = {};
  }
  map.texel = std::max(high.x - low.x, high.y - low.y) / static_cast<float>(map.target.size.x);
}

void Shadows::update(const Sample& sample) {
  draw(whole_, sample, sample.scene.bounds);
  near_.texel = 0;
}

void Shadows::updateNear(const Sample& sample) {
  const Camera& camera = sample.view.camera;
  const vec3 centre = camera.pointUnder({0, 0}, sample.view.aspect(), sample.scene.solids);
  const float nearness = camera.orthographic ? 1 : glm::distance(camera.eye(), centre) / camera.distance;
  const Metres width = 2.4F * camera.halfHeight() * nearness * std::max(1.0F, sample.view.aspect());
  if (width > 0.4F * glm::distance(lowCorner(sample.scene.bounds), highCorner(sample.scene.bounds))) return;
  draw(near_, sample, {Rect::around({centre.x, centre.z}, width, width), Interval::around(centre.y, width)});
}

void Shadows::bind(const gl::Program& program, const Sample& sample) const {
  program.set("shadowFromWorld", unitFromClip() * whole_.casters.clipFromWorld);
  program.set("shadowSpread",
              vec3(sample.jitter * (kSoftness / static_cast<float>(whole_.target.size.x)), whole_.texel));
  program.set("nearShadowFromWorld", unitFromClip() * near_.casters.clipFromWorld);
  program.set("nearShadowTexel", near_.texel);
  program.bind("nearShadowMap", 1, near_.target.depth);
  program.bind("shadowMap", 0, whole_.target.depth);
}

}  // namespace ashlar
