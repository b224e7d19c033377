#include "core/plan/plan.h"

#include <fmt/core.h>

namespace ashlar {

std::string placementId(const Plan& plan, const Placement& placement) {
  const PlacementName& name = placement.name;
  if (name.isWholeId) return plan.symbols[name.part];
  std::string id = placement.edge ? plan.edges[*placement.edge].id : plan.tiers[placement.tier].name;
  id.append("/").append(nameOf(placement.layer));
  if (name.part != Symbol::Empty) id.append("/").append(plan.symbols[name.part]);
  if (name.floor) id += fmt::format("/f{}", *name.floor);
  if (name.bay) id += fmt::format("/b{}", *name.bay);
  if (name.joint) id.append("/joint-").append(nameOf(*name.joint));
  return id;
}

Box wallBox(const Plan& plan, const Edge& edge, Interval span, Interval y) {
  const Metres plane = wallPlane(plan, edge);
  return {Rect::on(edge.side, span, {plane, plane}), y};
}

Metres backPlane(const Plan& plan, const Placement& placement) {
  const Metres wall = placement.edge ? plan.tiers[placement.tier].rect.plane(placement.side) : 0;
  return wall + (outward(placement.side) * placement.normalOffset);
}

Box ownedBox(const Plan& plan, const Placement& placement) {
  const Metres back = backPlane(plan, placement);
  const Interval across = Interval::between(back, back + (outward(placement.side) * placement.depth));
  return {Rect::on(placement.side, placement.span, across), placement.y};
}

Box massBounds(const Plan& plan) {
  Box bounds = plan.tiers.front().box();
  for (const Tier& tier : plan.tiers) bounds = hull(bounds, tier.box());
  return bounds;
}

bool sameGeometry(const Plan& a, const Plan& b) {
  const auto samePiece = [](const Placement& p, const Placement& q) {
    return p.span == q.span && p.y == q.y && p.projection() == q.projection() && p.module == q.module &&
           p.variant == q.variant && p.facing == q.facing && p.side == q.side && p.tier == q.tier;
  };
  return std::ranges::equal(a.tiers, b.tiers, {}, &Tier::box, &Tier::box) && a.symbols == b.symbols &&
         std::ranges::equal(a.placements, b.placements, samePiece);
}

}  // namespace ashlar
