#include "core/debug/specimen.h"

#include "core/debug/layers.h"
#include "core/mesh/instancer.h"
#include "core/mesh/stand_ins.h"

namespace ashlar {
namespace {

constexpr Metres kWallMargin = 0.25;

Box ownedBoxOf(const Specimen& specimen) {
  // Off the ground, so that the underside of a course shows.
  const Metres base = specimen.module->mount == Mount::Wall ? kWallMargin : 0;
  return {{Interval::around(0, specimen.size.width), {0, specimen.size.depth}}, {base, base + specimen.size.height}};
}

}  // namespace

void compileSpecimen(const Specimen& specimen, Model& model) {
  const Module& module = *specimen.module;
  const Box box = ownedBoxOf(specimen);
  const bool wraps = module.mount == Mount::Corner;
  ModuleRequest form{.variant = specimen.variant, .right = wraps ? Corner::Outer : Corner::Free};
  if (module.kind == ModuleKind::Joint) form.left = Corner::Flush;

  Instancer instancer(model, specimen.lod, 2);
  instancer.add(module, form, box, Side::Front, {Source::Kind::Placement, 0});
  if (module.mount != Mount::Own) {
    Box wall{{box.plan.x.grown(kWallMargin), {-kWallMargin, 0}}, {0, box.y.end + kWallMargin}};
    if (wraps) wall.plan = {{box.plan.x.start - kWallMargin, box.plan.x.end}, {-specimen.size.width - kWallMargin, 0}};
    instancer.add(blockModule(), {}, wall, Side::Front, {Source::Kind::Tier, 0});
  }
  std::move(instancer).build();
}

DrawList drawSpecimen(const Specimen& specimen, const Model& model) {
  using namespace palette;
  DrawList list;
  list.addOutline(ownedBoxOf(specimen), kBlue, 1.5F, Hidden::Show);
  EnumArray<MaterialSlot, std::size_t> triangles{};
  for (const Prototype& prototype : model.prototypes) {
    if (prototype.module != specimen.module) continue;
    const Sketch& page = model.pages[prototype.page];
    for (const Instance& instance : prototype.instances.of(model.instances)) {
      for (const MaterialSlot slot : kAll<MaterialSlot>) triangles[slot] += prototype.ranges[slot].triangleCount();
      for (const Ledge& ledge : prototype.ledges.of(page.ledges)) {
        list.lines.push_back({instance.worldFromLocal(ledge.from), instance.worldFromLocal(ledge.to), kSky, 2.5F,
                              Shape::DashedLine, Hidden::Show});
      }
      for (const Anchor& anchor : prototype.anchors.of(page.anchors)) {
        const glm::vec3 at = instance.worldFromLocal(anchor.position);
        list.markers.push_back({at, kVermilion, Shape::Diamond});
        list.labels.push_back({std::string(anchor.name),
                               kVermilion,
                               {{at + glm::vec3(0, 0.06 * specimen.size.height, 0), {}}},
                               Hidden::Show});
      }
    }
  }
  list.legends.push_back({std::string(specimen.module->id),
                          {{kBlue, Shape::Line, "owned box"},
                           {kVermilion, Shape::Diamond, "anchor"},
                           {kSky, Shape::DashedLine, "ledge"}}});
  Legend& slots = list.legends.emplace_back(Legend{"Triangles"});
  for (const MaterialSlot slot : kAll<MaterialSlot>) {
    if (triangles[slot] > 0)
      slots.entries.push_back({colourOf(slot), Shape::Square, std::string(nameOf(slot)), countText(triangles[slot])});
  }
  return list;
}

}  // namespace ashlar
