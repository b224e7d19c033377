#include "viewer/render/solid_pass.h"

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>

#include "core/mesh/atlas.h"
#include "core/mesh/closure.h"
#include "core/mesh/instancer.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr int kShadowMapSize = 2048;
constexpr float kShadowSoftness = 2.6F;  // texels
constexpr vec3 kClay{0.62F, 0.61F, 0.59F};
constexpr vec3 kBlockColour{0.8F, 0.8F, 0.79F};
constexpr Colour kCutColour{74, 80, 92};
constexpr vec3 kFigureColour{0.5F, 0.06F, 0.03F};
constexpr float kChecksInTile = 4;

vec3 linearOf(Colour colour) { return glm::pow(vec3(colour.red, colour.green, colour.blue) / 255.0F, vec3(2.2F)); }

void setSlot(const gl::Program& program, const Scene& scene, Paint paint, MaterialSlot slot) {
  const Material& material = scene.materials[slot];
  vec3 colour = material.colour;
  if (paint == Paint::Slots) colour = scene.showsMesh ? linearOf(colourOf(slot)) : kBlockColour;
  if (paint == Paint::Clay) colour = kClay;
  if (paint == Paint::Checker) colour = linearOf(usesAtlas(slot) ? palette::kSky : palette::kOrange);
  program.set("baseColour", colour);
  program.set("roughnessAndMetallic", vec2(material.roughness, material.metallic));
  const vec2 checks = kChecksInTile / (usesAtlas(slot) ? kCellSpan : vec2(1));
  program.set("checksFromUv", glm::vec4(checks, usesAtlas(slot) ? -cellOrigin(kCoherentCell) * checks : vec2(0)));
}

/// An orthographic view from the sun that just holds the bounds.
glm::mat4 sunClipFromWorld(const Box& bounds, vec2 sun, float& widestSide) {
  const glm::mat4 sunFromWorld = glm::lookAt(directionAt(sun.x, sun.y), vec3(0), directionAt(sun.x, sun.y + 90));
  vec3 low(std::numeric_limits<float>::max());
  vec3 high = -low;
  for (const vec3 corner : cornersOf(bounds)) {
    const vec3 seen = sunFromWorld * glm::vec4(corner, 1);
    low = glm::min(low, seen - 0.1F);
    high = glm::max(high, seen + 0.1F);
  }
  widestSide = std::max(high.x - low.x, high.y - low.y);
  return glm::ortho(low.x, high.x, low.y, high.y, -high.z, -low.z) * sunFromWorld;
}

}  // namespace

SolidPass::SolidPass() : shadowMap_(glm::ivec2(kShadowMapSize), GL_NONE, true) {}

void SolidPass::upload(const Scene& scene) {
  mesh_.upload(scene.mesh);
  mass_.upload(scene.mass);
  Model person;
  Instancer instancer(person, 1);
  if (scene.figure) {
    const ModuleSize size = personModule().usual;
    instancer.add(personModule(), {}, {Rect::around(*scene.figure, size.width, size.depth), {0, size.height}},
                  Side::Front, {});
  }
  std::move(instancer).build(Lod::Full, {});
  figure_.upload(person);
  figure_.uploadInstances(person, {});
}

void SolidPass::uploadPresence(const Scene& scene) {
  mesh_.uploadInstances(scene.mesh, scene.meshPresence);
  mass_.uploadInstances(scene.mass, scene.massPresence);
}

void SolidPass::drawIds(const Scene& scene, const Sample& sample) {
  const gl::Program& program =
      pick_ ? *pick_ : pick_.emplace("surface.vert", std::initializer_list<std::string_view>{"pick.frag"});
  program.use();
  program.set("clipFromWorld", sample.clipFromWorld);
  program.set("section", sample.section);
  (scene.picksMesh ? mesh_ : mass_)
      .draw([&](MaterialSlot slot) { return !scene.hiddenSlots[slot]; },
            [&](std::size_t first, MaterialSlot slot) {
              program.set("firstId", static_cast<int>(1 + ordinal(slot) + (kCount<MaterialSlot> * first)));
            });
}

void SolidPass::drawWires(const Scene& scene, const View& view, const Sample& sample) {
  constexpr float kWireOpacity = 0.55F;
  begin(surfaceProgram(Paint::Silhouette), view, sample);
  glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  glEnable(GL_BLEND);
  glBlendColor(0, 0, 0, kWireOpacity);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  mesh_.draw([&](MaterialSlot slot) { return !scene.hiddenSlots[slot]; });
  glDisable(GL_BLEND);
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void SolidPass::updateShadows(const Scene& scene, const View& view) {
  const Casters casters{scene.presenceEdition, view.sun, view.section, scene.showsMesh, view.figure, scene.hiddenSlots};
  if (std::exchange(casters_, casters) == casters) return;
  float widestSide = 0;
  const glm::mat4 clipFromWorld = sunClipFromWorld(scene.bounds, view.sun, widestSide);
  shadowFromWorld_ = glm::translate(glm::mat4(1), vec3(0.5F)) * glm::scale(glm::mat4(1), vec3(0.5F)) * clipFromWorld;
  shadowTexel_ = widestSide / kShadowMapSize;

  shadowMap_.bind();
  glClear(GL_DEPTH_BUFFER_BIT);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CULL_FACE);
  glEnable(GL_CLIP_DISTANCE0);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1, 2);
  depth_.use();
  depth_.set("clipFromWorld", clipFromWorld);
  depth_.set("section", view.section.plane());
  (scene.showsMesh ? mesh_ : mass_).draw([&](MaterialSlot slot) { return !scene.hiddenSlots[slot]; });
  if (view.figure) figure_.draw([](MaterialSlot) { return true; });
  glDisable(GL_POLYGON_OFFSET_FILL);
  glDisable(GL_CLIP_DISTANCE0);
}

const gl::Program& SolidPass::surfaceProgram(Paint paint) {
  if (!surfaces_.contains(paint)) {
    surfaces_.emplace(paint, gl::Program("surface.vert", {"shadow.glsl", "surface.frag"},
                                         fmt::format("#define PAINT {}", ordinal(paint))));
  }
  return surfaces_.at(paint);
}

void SolidPass::begin(const gl::Program& program, const View& view, const Sample& sample) const {
  const Camera& camera = view.camera;
  program.use();
  program.set("clipFromWorld", sample.clipFromWorld);
  program.set("section", sample.section);
  program.set("shadowFromWorld", shadowFromWorld_);
  program.set("shadowSpread", vec3(sample.jitter * (kShadowSoftness / kShadowMapSize), shadowTexel_));
  program.set("towardSun", directionAt(view.sun.x, view.sun.y));
  program.set("eye", camera.orthographic ? glm::vec4(camera.backward(), 0) : glm::vec4(camera.eye(), 1));
  program.set("cavityDarkening", kCavityDarkening);
  glBindTexture(GL_TEXTURE_2D, shadowMap_.depth.name());
}

void SolidPass::drawBackdrop(const Scene& scene, const View& view, const Sample& sample) const {
  const Camera& camera = view.camera;
  const vec3 across = camera.right() * (camera.halfHeight() * view.aspect());
  const vec3 up = camera.up() * camera.halfHeight();
  const vec3 ahead = camera.target - camera.eye();
  const vec3 none(0);
  const auto corners = cornersOf(scene.bounds);
  const vec3 centre = (corners.front() + corners.back()) / 2.0F;
  begin(backdrop_, view, sample);
  backdrop_.set("rayOrigins",
                camera.orthographic ? glm::mat3(across, up, camera.eye()) : glm::mat3(none, none, camera.eye()));
  backdrop_.set("rayDirections", camera.orthographic ? glm::mat3(none, none, ahead) : glm::mat3(across, up, ahead));
  backdrop_.set("gridCentreAndReach", vec3(centre.x, centre.z, glm::distance(corners.front(), corners.back())));
  backdrop_.set("gridOrigin", vec2(glm::dvec2(scene.gridOrigin.x, scene.gridOrigin.z)));
  backdrop_.set("gridStep", view.grid ? static_cast<float>(kBay) : 0);
  glDisable(GL_DEPTH_TEST);
  glBindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void SolidPass::draw(const Scene& scene, const View& view, const Sample& sample) {
  if (!view.transparent) drawBackdrop(scene, view, sample);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CLIP_DISTANCE0);
  // Back faces stand in for the solid wherever the building is cut or taken apart.
  const bool showsBacks = scene.overlay.showsBackFaces || scene.isOpenedUp || view.section.cut != Cut::None;
  (showsBacks ? glDisable : glEnable)(GL_CULL_FACE);
  if (scene.overlay.showsWires) glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1, 1);
  const Paint paint = scene.showsMesh ? scene.overlay.paint : Paint::Slots;
  const gl::Program& program = surfaceProgram(paint);
  begin(program, view, sample);
  const Colour back = scene.overlay.showsBackFaces ? palette::kVermilion : kCutColour;
  program.set("backColour", vec3(back.red, back.green, back.blue) / 255.0F);
  (scene.showsMesh ? mesh_ : mass_).draw([&](MaterialSlot slot) {
    setSlot(program, scene, paint, slot);
    return !scene.hiddenSlots[slot];
  });
  glDisable(GL_POLYGON_OFFSET_FILL);
  glEnable(GL_CULL_FACE);
  figure_.draw([&](MaterialSlot slot) {
    setSlot(program, scene, paint, slot);
    program.set("baseColour", kFigureColour);
    return view.figure;
  });
  if (scene.overlay.showsWires) drawWires(scene, view, sample);
}

void SolidPass::drawMassDepth(const Sample& sample) const {
  depth_.use();
  depth_.set("clipFromWorld", sample.clipFromWorld);
  depth_.set("section", sample.section);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  mass_.draw([](MaterialSlot) { return true; });
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace ashlar
