#include "viewer/render/lit_pass.h"

#include <glm/gtc/matrix_transform.hpp>

#include "core/fields/fields.h"
#include "core/mesh/atlas.h"
#include "viewer/render/solid_pass.h"
#include "viewer/render/texture_arrays.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr float kLargestDepthMap = 2400;

glm::vec4 depthFromWorld(const Camera& camera) {
  return {-camera.backward(), glm::dot(camera.backward(), camera.eye())};
}

Metres podiumHeightOf(const Plan& plan) {
  return plan.tiers.empty() || plan.tiers.front().role != TierRole::Podium ? 0 : plan.tiers.front().y.end;
}

}  // namespace

void LitPass::drawDepthMap(const Sample& sample) {
  const vec2 whole(sample.view.size);
  const glm::ivec2 size = glm::max(vec2(1), whole * std::min(1.0F, kLargestDepthMap / std::max(whole.x, whole.y)));
  if (depthMap_.size != size) {
    depthMap_ = {size, {GL_R32F}, gl::Depth::Plain};
    gl::sampleNearest(depthMap_.colours.front());
  }
  depthMap_.bind();
  constexpr std::array<float, 4> kNothingThere{1e9F};
  glClearBufferfv(GL_COLOR, 0, kNothingThere.data());
  glClear(GL_DEPTH_BUFFER_BIT);
  const gl::Enabled tests({GL_DEPTH_TEST, GL_CULL_FACE, GL_CLIP_DISTANCE0});
  sample.begin(depth_);
  depth_.set("clipFromWorld", sample.wholeClipFromWorld());
  depth_.set("depthFromWorld", depthFromWorld(sample.view.camera));
  sample.drawShapes();
}

void LitPass::beginSlot(const Sample& sample, MaterialSlot slot, vec3 colour) {
  const Scene& scene = sample.scene;
  const bool isClay = scene.overlay.paint == Paint::Clay;
  const std::optional<TextureSet> set = isClay || scene.overlay.field ? std::nullopt : textureSetOf(slot);
  const gl::Program& opaque = set ? textured_ : plain_;
  const gl::Program& program = slot == MaterialSlot::Glass && !isClay ? glass_ : opaque;
  sample.begin(program);
  program.set("slot", static_cast<int>(slot));
  program.set("baseColour", set ? colour / meanAlbedoOf(slot) : colour);
  program.set("takesTint", isClay ? 0.0F : 1.0F);
  program.set("roughness", scene.materials[slot].roughness);
  program.set("storeys", vec3(glm::dvec3(podiumHeightOf(scene.plan), kPodiumFloorHeight, kFloorHeight)));
  program.set("occupancy", static_cast<float>(scene.plan.settings.occupancy));
  program.set("uvFollowsWorld", usesAtlas(slot) ? 0 : 1 / kTileMetres);
  program.set("ledgeScale", sample.buffers.ledgeScale());
  if (set) {
    program.set("atlasCells", vec2(cellsOf(*set)));
    for (const TextureMap map : kAll<TextureMap>) {
      std::optional<gl::Texture>& texture = textures_[*set][map];
      const gl::Texture& ready = texture ? *texture : texture.emplace(uploadCells(files_[*set][map], *set, map));
      program.bind(map == TextureMap::Albedo ? "albedoMap" : "normalMap", 1 + static_cast<int>(map), ready,
                   GL_TEXTURE_2D_ARRAY);
    }
  }
  program.bind("ledgeMap", 0, sample.buffers.ledgeTexture());
}

void LitPass::gather(const Sample& sample) {
  const Scene& scene = sample.scene;
  sample.buffers.prepareLedges(scene);
  if (gathered_.size != sample.tile.size)
    gathered_ = {sample.tile.size, {GL_RGBA8, GL_RGBA8, GL_RGBA8, GL_RGBA8}, gl::Depth::Plain};
  gathered_.bind();
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  const gl::Enabled tests({GL_DEPTH_TEST, GL_CULL_FACE, GL_CLIP_DISTANCE0});
  if (sample.showsBacks()) glDisable(GL_CULL_FACE);
  sample.drawBuilding([&](MaterialSlot slot) {
    beginSlot(sample, slot, scene.overlay.paint == Paint::Clay ? kClay : scene.materials[slot].colour);
    return !scene.hiddenSlots[slot];
  });
  sample.buffers.figure(scene).draw([&](MaterialSlot /*slot*/) {
    beginSlot(sample, MaterialSlot::BlackMetal, kFigureColour);
    return sample.view.figure;
  });
}

void LitPass::beginShading(const gl::Program& program, const Sample& sample) const {
  const View& view = sample.view;
  const glm::mat4 pixelFromWorld =
      glm::scale(glm::mat4(1), vec3(sample.tile.size, 1)) * unitFromClip() * sample.clipFromWorld();
  const float pixelSize = 2 * view.camera.halfHeight() / static_cast<float>(view.size.y);
  const glsl::Finish finish = finishOf(sample.scene.plan.settings);
  sample.begin(program);
  program.set("worldFromPixel", glm::mat4(glm::inverse(glm::dmat4(pixelFromWorld))));
  program.set("screenFromPixel",
              vec3(2.0F / vec2(view.size), view.camera.orthographic ? pixelSize : pixelSize / view.camera.distance));
  program.set("tileCorner", vec2(sample.tile.corner));
  program.set("jitter", sample.jitter);
  program.set("finish.age", finish.age);
  program.set("finish.streakLength", finish.streakLength);
  program.set("finish.sootDarkening", finish.sootDarkening);
  program.set("finish.dampHeight", finish.dampHeight);
  program.set("finish.patinaSpread", finish.patinaSpread);
  program.set("cloudCover", view.clouds);
  program.set("isTransparent", static_cast<int>(view.transparent));
  program.set("field", static_cast<int>(sample.scene.overlay.field.value_or(Field::Macro)));
  program.set("probed", vec3(0));
  int unit = 2;
  for (const char* name : {"gatheredColour", "gatheredNormal", "gatheredLedge", "gatheredBump"}) {
    program.bind(name, unit, gathered_.colours[static_cast<std::size_t>(unit - 2)]);
    ++unit;
  }
  program.bind("gatheredDepth", unit, gathered_.depth);
  program.bind("depthMap", unit + 1, depthMap_.colours.front());
  glBindVertexArray(noVertices_.name());
}

void LitPass::shade(const Sample& sample, const Shadows& shadows) {
  const gl::Program& program = sample.scene.overlay.field ? field_ : lit_;
  beginShading(program, sample);
  shadows.bind(program, sample);
  program.set("isClay", static_cast<int>(sample.scene.overlay.paint == Paint::Clay));
  program.set("sampleNumber", sample.number);
  program.set("depthMapFromWorld", unitFromClip() * sample.wholeClipFromWorld());
  program.set("depthFromWorld", depthFromWorld(sample.view.camera));
  program.set("depthMapCoarseness", static_cast<float>(sample.view.size.y) / static_cast<float>(depthMap_.size.y));
  glDrawArrays(GL_TRIANGLES, 0, 3);
}

void LitPass::copyDepth(const gl::Target& to) const { gathered_.blitTo(to, GL_DEPTH_BUFFER_BIT); }

std::optional<float> LitPass::probe(const Sample& sample, glm::ivec2 pixel) {
  probed_.bind();
  beginShading(field_, sample);
  field_.set("probed", vec3(vec2(glm::clamp(pixel, glm::ivec2(0), gathered_.size - 1)) + 0.5F, 1));
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glm::vec4 read(0);
  glReadPixels(0, 0, 1, 1, GL_RGBA, GL_FLOAT, &read.x);
  return read.y > 0 ? std::optional(read.x) : std::nullopt;
}

}  // namespace ashlar
