#include "viewer/scene/scene.h"

#include <atomic>

#include "core/inspect/caption.h"
#include "core/inspect/explode.h"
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

std::vector<Presence> Scene::presenceOf(const Model& model) const {
  if (!focus.isOnFinding() && !focus.isolated && focus.hidden.empty()) return {};
  const auto wholesOf = [&](const std::optional<Subject>& subject) {
    return subject ? partiesOf(plan, *subject) : std::vector<Subject>{};
  };
  const std::vector<Subject> isolated = wholesOf(focus.isolated);
  const std::vector<Subject> selected = wholesOf(focus.selected);
  std::vector<Presence> presence;
  presence.reserve(model.instances.size());
  for (const Instance& instance : model.instances) {
    const auto isIn = [&](const std::vector<Subject>& wholes) {
      return std::ranges::any_of(wholes,
                                 [&](Subject whole) { return isPartOf(plan, Subject::of(instance.source), whole); });
    };
    if (isIn(focus.hidden) || (!isolated.empty() && !isIn(isolated))) {
      presence.push_back(Presence::Gone);
    } else {
      presence.push_back(focus.isOnFinding() && !isIn(selected) ? Presence::Ghost : Presence::Solid);
    }
  }
  return presence;
}

void Scene::showPlan(const Plan& shown, const LayerChoice& layers, MeshDamage damage) {
  plan = layers.focus.explosion > 0 ? exploded(shown, layers.focus.explosion) : shown;
  compile(plan, mesh, layers.lod);
  if (damage != nullptr) damage(mesh);
  compileMass(plan, mass);
  materials = materialsOf(plan.settings.materialVariant);

  const Rect lot = massBounds(plan).plan;
  gridOrigin = {lot.x.start, lot.z.end};
  figure = {lot.x.end + kFigureFromCorner, lot.z.end + kFigureFromCorner};
  bounds = hull(mesh.bounds(), {lot.grown(kFigureFromCorner + kRoomForTrim), massBounds(plan).y});

  outline = {{Rect::around(*figure, kRoomForTrim, kRoomForTrim), {}}};
  for (const Tier& tier : plan.tiers) {
    outline.push_back({tier.rect.grown(kRoomForTrim), {tier.y.start, tier.y.end + kRoomForTrim}});
  }
  for (const Placement& placement : plan.placements) {
    const bool standsOut = placement.layer == Layer::Roof || placement.projection().end > 2 * kRoomForTrim;
    if (standsOut) outline.push_back(ownedBox(plan, placement));
  }
  geometryEdition = presenceEdition = nextEdition();
  showLayers(layers);
}

void Scene::showLayers(const LayerChoice& layers) {
  overlay = drawLayers({plan, mesh, layers});
  showsMesh = layers.showsMesh();
  const auto isDiagram = [&](ViewLayer layer) { return layers.shown[layer] && !rowOf(layer).showsMesh; };
  title = std::ranges::any_of(kAll<ViewLayer>, isDiagram) ? captionOf(plan) : "";
  picksMesh = showsMesh || layers.shown[ViewLayer::Ownership] || layers.shown[ViewLayer::Zones] ||
              layers.shown[ViewLayer::Caps];
  isOpenedUp = layers.focus.explosion > 0 || layers.focus.isolated || !layers.focus.hidden.empty();
  const Focus before = std::exchange(focus, layers.focus);
  if (before.isOnFinding() || focus.isOnFinding() || before.isolated != focus.isolated || before.hidden != focus.hidden)
    presenceEdition = nextEdition();
  const std::vector<Presence> massPresence = presenceOf(mass);
  solids.clear();
  for (std::size_t i = 0; i < mass.instances.size(); ++i) {
    const Source source = mass.instances[i].source;
    const bool isThere = massPresence.empty() || massPresence[i] != Presence::Gone;
    if (isThere && source.kind == Source::Kind::Tier) solids.push_back(boxOf(plan, Subject::of(source)));
  }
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
  geometryEdition = presenceEdition = nextEdition();
  overlayEdition = nextEdition();
}

}  // namespace ashlar
