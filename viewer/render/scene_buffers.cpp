#include "viewer/render/scene_buffers.h"

#include "core/mesh/compile.h"
#include "core/mesh/instancer.h"
#include "core/mesh/stand_ins.h"

namespace ashlar {

void SceneBuffers::refresh(Part& part, const Model& model, const Scene& scene) const {
  if (std::exchange(part.geometryEdition, scene.geometryEdition) != scene.geometryEdition) part.gpu.upload(model);
  if (std::exchange(part.presenceEdition, scene.presenceEdition) == scene.presenceEdition) return;
  const bool isBuilding = &part != &figure_;
  const bool hasLedges = isBuilding && ledgesEdition_ == scene.geometryEdition;
  part.gpu.uploadInstances(model, isBuilding ? scene.presenceOf(model) : std::vector<Presence>{}, [&](Source source) {
    return hasLedges && ledges_ && !scene.plan.tiers.empty() ? ledges_->originOf(scene.plan, source)
                                                             : LedgeMap::kNowhere;
  });
}

const GpuModel& SceneBuffers::mesh(const Scene& scene, Lod lod) {
  const bool isOwn = lod > scene.mesh.lod && !scene.plan.tiers.empty();
  Part& part = meshes_[isOwn ? lod : scene.mesh.lod];
  if (isOwn && part.geometryEdition != scene.geometryEdition) compile(scene.plan, part.own, lod);
  refresh(part, isOwn ? part.own : scene.mesh, scene);
  return part.gpu;
}

const GpuModel& SceneBuffers::mass(const Scene& scene) {
  refresh(mass_, scene.mass, scene);
  return mass_.gpu;
}

const GpuModel& SceneBuffers::figure(const Scene& scene) {
  if (figure_.geometryEdition != scene.geometryEdition) {
    Instancer instancer(figure_.own, Lod::Full, 1);
    const ModuleSize size = personModule().usual;
    if (scene.figure)
      instancer.add(personModule(), {}, {Rect::around(*scene.figure, size.width, size.depth), {0, size.height}},
                    Side::Front, {});
    std::move(instancer).build();
  }
  refresh(figure_, figure_.own, scene);
  return figure_.gpu;
}

void SceneBuffers::prepareLedges(const Scene& scene) {
  if (std::exchange(ledgesEdition_, scene.geometryEdition) == scene.geometryEdition) return;
  // A lone module has no plan, and so no walls; its empty mass gives a blank map.
  const LedgeMap& map = ledges_.emplace(scene.plan, scene.plan.tiers.empty() ? scene.mass : scene.mesh);
  ledgeTexture_ = gl::makeTexture(map.size(), GL_RGBA8, GL_RGBA, map.texels().data());
  for (Part& part : meshes_) part.presenceEdition = 0;
}

glm::vec3 SceneBuffers::ledgeScale() const {
  return ledges_ ? glm::vec3(ledges_->texelsPerMetre(), 1.0F / glm::vec2(ledges_->size())) : glm::vec3(0);
}

}  // namespace ashlar
