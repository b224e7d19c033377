#include "core/check/rules.h"

namespace ashlar {
namespace {

template <class Other>
bool overlapsZone(const Zone& zone, const Other& other) {
  return overlap(zone.span, other.span, kSlack) && overlap(zone.y, other.y, kSlack);
}

void checkFilling(Inspection& inspection, const Zone& zone) {
  const Edge& edge = inspection.plan.edges[zone.edge];
  for (const Placement* infill : inspection.on(zone.edge, Layer::Infill)) {
    const bool isOwn = infill->zone == zone.kind;
    if ((isOwn && zone.kind != ZoneKind::Bridge) || !overlapsZone(zone, *infill)) continue;
    if (isOwn && !isOpening(inspection.kindOf(*infill).value_or(ModuleKind::Wall))) continue;
    const std::string id = inspection.idOf(*infill);
    inspection.report(
        fmt::format("{} {} the {} zone", id, isOwn ? "puts an opening in" : "fills part of", nameOf(zone.kind)),
        "the reserved zone was filled again by the ordinary bays", {id, edge.id},
        wallBox(inspection.plan, edge, intersect(zone.span, infill->span), intersect(zone.y, infill->y)));
  }
}

}  // namespace

void checkZones(Inspection& inspection) {
  const Plan& plan = inspection.plan;
  Table<EdgeIndex, std::vector<const Zone*>> claimed(plan.edges.size());
  for (const Zone& zone : plan.zones) {
    if (inspection.isFull()) return;
    const Edge& edge = plan.edges[zone.edge];
    for (const Zone* other : claimed[zone.edge]) {
      if (!overlapsZone(zone, *other)) continue;
      inspection.report(
          fmt::format("the {} and {} zones of {} overlap", nameOf(other->kind), nameOf(zone.kind), edge.id),
          "a zone was claimed without regard to earlier claims", {edge.id},
          wallBox(plan, edge, intersect(zone.span, other->span), intersect(zone.y, other->y)));
    }
    claimed[zone.edge].push_back(&zone);
    checkFilling(inspection, zone);
  }
}

}  // namespace ashlar
