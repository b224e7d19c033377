#include "viewer/render/solid_pass.h"

#include <fmt/core.h>

#include "core/fields/fields.h"
#include "core/mesh/atlas.h"

namespace ashlar {
namespace {

using glm::vec2;
using glm::vec3;

constexpr vec3 kBlockColour{0.8F, 0.8F, 0.79F};
constexpr vec3 kDimRoom{0.03F};
constexpr float kChecksInTile = 4;

vec3 linearOf(Colour colour) { return glm::pow(vec3(colour.red, colour.green, colour.blue) / 255.0F, vec3(2.2F)); }

void setSlot(const gl::Program& program, const Scene& scene, Paint paint, MaterialSlot slot, vec3 colour) {
  if (slot == MaterialSlot::Glass) colour = kDimRoom;
  if (paint == Paint::Slots) colour = scene.showsMesh ? linearOf(colourOf(slot)) : kBlockColour;
  if (paint == Paint::Clay) colour = kClay;
  if (paint == Paint::Checker) colour = linearOf(usesAtlas(slot) ? palette::kSky : palette::kOrange);
  program.set("baseColour", colour);
  program.set("sheen", paint == Paint::Materials && slot == MaterialSlot::Glass ? 0.16F : 0.0F);
  const vec2 checks = kChecksInTile / (usesAtlas(slot) ? kCellSpan : vec2(1));
  program.set("checksFromUv", glm::vec4(checks, usesAtlas(slot) ? -cellOrigin(kCoherentCell) * checks : vec2(0)));
}

}  // namespace

const gl::Program& SolidPass::surfaceProgram(Paint paint) {
  return surfaces_
      .try_emplace(paint, gl::Files{"surface.vert"}, gl::Files{"light.glsl", "shadow.glsl", "surface.frag"},
                   fmt::format("#define PAINT {}", ordinal(paint)))
      .first->second;
}

void SolidPass::drawIds(const Sample& sample, std::span<const std::uint32_t> instances) {
  const Scene& scene = sample.scene;
  const gl::Enabled tests({GL_DEPTH_TEST, GL_CLIP_DISTANCE0});
  sample.begin(pick_);
  (scene.picksMesh ? sample.buffers.mesh(scene, Lod::Full) : sample.buffers.mass(scene))
      .drawOnly(instances, [&](std::size_t instance, MaterialSlot slot) {
        pick_.set("id", static_cast<int>(1 + ordinal(slot) + (kCount<MaterialSlot> * instance)));
        return !scene.hiddenSlots[slot];
      });
}

void SolidPass::drawWires(const Sample& sample) {
  constexpr float kWireOpacity = 0.55F;
  const gl::Enabled tests({GL_DEPTH_TEST, GL_CLIP_DISTANCE0, GL_CULL_FACE, GL_BLEND, GL_POLYGON_OFFSET_LINE});
  sample.begin(surfaceProgram(Paint::Silhouette));
  glPolygonOffset(-1, -2);
  glPolygonMode(GL_FRONT_AND_BACK, GL_LINE);
  glBlendColor(0, 0, 0, kWireOpacity);
  glBlendFunc(GL_CONSTANT_ALPHA, GL_ONE_MINUS_CONSTANT_ALPHA);
  sample.drawShapes();
  glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

void SolidPass::drawBackdrop(const Sample& sample, const Shadows& shadows, bool isDiagram) const {
  const vec2 size(sample.view.size);
  sample.begin(backdrop_);
  shadows.bind(backdrop_, sample);
  backdrop_.set("isDiagram", isDiagram ? 1.0F : 0.0F);
  backdrop_.set("screenFromClip", glm::vec4(vec2(sample.tile.size) / size,
                                            (vec2((2 * sample.tile.corner) + sample.tile.size) / size) - 1.0F));
  glDepthFunc(GL_LEQUAL);
  glBindVertexArray(noVertices_.name());
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glDepthFunc(GL_LESS);
}

void SolidPass::draw(const Sample& sample, const Shadows& shadows) {
  const Scene& scene = sample.scene;
  const Paint paint = scene.showsMesh ? scene.overlay.paint : Paint::Slots;
  const SlotMaterials materials = typicallyWeathered(scene.materials, finishOf(scene.plan.settings));
  const gl::Enabled depth({GL_DEPTH_TEST});
  {
    const gl::Enabled cuts({GL_CLIP_DISTANCE0, GL_CULL_FACE});
    if (sample.showsBacks()) glDisable(GL_CULL_FACE);
    const gl::Program& program = surfaceProgram(paint);
    sample.begin(program);
    shadows.bind(program, sample);
    program.set("cavityDarkening", kCavityDarkening);
    sample.drawBuilding([&](MaterialSlot slot) {
      setSlot(program, scene, paint, slot, materials[slot].colour);
      return !scene.hiddenSlots[slot];
    });
    program.set("baseColour", kFigureColour);
    sample.buffers.figure(scene).draw([&](MaterialSlot /*slot*/) { return sample.view.figure; });
  }
  if (!sample.view.transparent) drawBackdrop(sample, shadows, !scene.isLit());
}

void SolidPass::drawMassDepth(const Sample& sample) const {
  sample.begin(depth_);
  glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
  sample.buffers.mass(sample.scene).draw([](MaterialSlot /*slot*/) { return true; });
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace ashlar
