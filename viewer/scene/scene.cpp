#include "viewer/scene/scene.h"

#include <atomic>

#include "core/mesh/compile.h"

namespace ashlar {
namespace {

constexpr Metres kFigureFromCorner = 2.5;
constexpr Metres kRoomForTrim = 1;

/// Unique across scenes, so that one renderer can draw several.
std::uint64_t nextEdition() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

}  // namespace

void Scene::showPlan(const Plan& plan, const LayerChoice& layers, Lod lod) {
  compile(plan, mesh, lod);
  compileMass(plan, mass);
  materials = materialsOf(plan.settings.materialVariant);

  const Rect lot = massBounds(plan).plan;
  gridOrigin = {lot.x.start, lot.z.end};
  figure = {lot.x.end + kFigureFromCorner, lot.z.end + kFigureFromCorner};
  bounds = hull(mesh.bounds(), {lot.grown(kFigureFromCorner + kRoomForTrim), massBounds(plan).y});
  solids.clear();
  outline = {{Rect::around(*figure, kRoomForTrim, kRoomForTrim), {}}};
  for (const Tier& tier : plan.tiers) {
    solids.push_back(tier.box());
    outline.push_back({tier.rect.grown(kRoomForTrim), {tier.y.start, tier.y.end + kRoomForTrim}});
  }
  for (const Placement& placement : plan.placements) {
    const bool standsOut = placement.layer == Layer::Roof || placement.projection().end > 2 * kRoomForTrim;
    if (standsOut) outline.push_back(ownedBox(plan, placement));
  }
  geometryEdition = nextEdition();
  showLayers(plan, layers);
}

void Scene::showLayers(const Plan& plan, const LayerChoice& layers) {
  overlay = drawLayers({plan, mesh, layers});
  showsMesh = layers.showsMesh();
  hiddenSlots = layers.shown[ViewLayer::Materials] ? layers.hiddenSlots : decltype(hiddenSlots){};
  overlayEdition = nextEdition();
}

void Scene::showSpecimen(const Specimen& specimen, bool withDiagram) {
  *this = {};
  compileSpecimen(specimen, mesh);
  materials = materialsOf(MaterialVariant::LightLimestone);
  if (withDiagram) overlay = drawSpecimen(specimen, mesh);
  bounds = mesh.bounds();
  outline = {bounds};
  geometryEdition = nextEdition();
  overlayEdition = nextEdition();
}

}  // namespace ashlar
