#include "core/inspect/explode.h"

#include "core/plan/topology.h"

namespace ashlar {
namespace {

struct Shift {
  Point plan;
  Metres y = 0;

  [[nodiscard]] Metres along(Side side) const { return runsAlongX(side) ? plan.x : plan.z; }
  [[nodiscard]] Metres across(Side side) const { return runsAlongX(side) ? plan.z : plan.x; }
};

void slide(Interval& span, Metres by) { span = {span.start + by, span.end + by}; }

void slide(Box& box, const Shift& shift) {
  slide(box.plan.x, shift.plan.x);
  slide(box.plan.z, shift.plan.z);
  slide(box.y, shift.y);
}

/// A piece moves toward the one side of its tower that it lies on.
Metres spread(Interval piece, Interval tower, Metres gap) {
  return gap * ((near(piece.end, tower.end) ? 1 : 0) - (near(piece.start, tower.start) ? 1 : 0)) / 2;
}

Table<TierIndex, Shift> shiftsOf(const Tiers& tiers, Metres gap) {
  Table<TierIndex, Shift> shifts(tiers.size());
  Metres lift = 0;
  for (const TierGroup& level : levelsOf(tiers)) {
    for (const TierGroup& tower : towersOf(tiers, level)) {
      const Rect bounds = hull(rectsOf(tiers, tower));
      for (const TierIndex tier : tower)
        shifts[tier] = {{spread(tiers[tier].rect.x, bounds.x, gap), spread(tiers[tier].rect.z, bounds.z, gap)}, lift};
    }
    for (const TierIndex tier : tiers.indices()) {
      if (tiers[tier].role == TierRole::Bridge && tiers[tier].y.start > tiers[level.front()].y.start - kSlack)
        shifts[tier].y = lift;
    }
    lift += gap;
  }
  return shifts;
}

/// For what names no tier: the shift of the nearest, and of the upper one where two meet.
Shift shiftNear(const Tiers& tiers, const Table<TierIndex, Shift>& shifts, const Box& box) {
  const Rect centre = Rect::around(box.plan.centre(), 0, 0);
  const auto away = [&](TierIndex tier) {
    return distance(tiers[tier].rect, centre) + tiers[tier].y.distanceTo(box.y.centre() + kSlack);
  };
  return shifts[std::ranges::min(tiers.indices(), {}, away)];
}

void slidePlacement(Placement& placement, const Shift& shift) {
  slide(placement.span, shift.along(placement.side));
  slide(placement.y, shift.y);
  if (!placement.edge) placement.normalOffset += outward(placement.side) * shift.across(placement.side);
}

}  // namespace

Plan exploded(Plan plan, Metres gap) {
  const Table<TierIndex, Shift> shifts = shiftsOf(plan.tiers, gap);
  for (const TierIndex index : plan.tiers.indices()) {
    const Tier& tier = plan.tiers[index];
    const auto close = [&](CapKind kind, Metres y, const std::vector<Rect>& covers) {
      for (const Rect& cover : covers) {
        if (overlap(cover, tier.rect)) plan.caps.push_back({kind, index, {intersect(cover, tier.rect), {y, y}}});
      }
    };
    close(CapKind::Deck, tier.y.end, rectsAbove(plan.tiers, tier));
    close(CapKind::Soffit, tier.y.start, rectsBelow(plan.tiers, tier));
  }
  for (Finding& finding : plan.findings) slide(finding.region, shiftNear(plan.tiers, shifts, finding.region));
  for (Support& support : plan.supports) slide(support.y, shiftNear(plan.tiers, shifts, support.box()).y);
  for (Cap& cap : plan.caps) slide(cap.box, shifts[cap.tier]);
  for (Placement& placement : plan.placements) slidePlacement(placement, shifts[placement.tier]);
  for (Zone& zone : plan.zones) {
    const Edge& edge = plan.edges[zone.edge];
    slide(zone.span, shifts[edge.tier].along(edge.side));
    slide(zone.y, shifts[edge.tier].y);
  }
  for (Edge& edge : plan.edges) {
    slide(edge.span, shifts[edge.tier].along(edge.side));
    edge.bays.origin += shifts[edge.tier].along(edge.side);
  }
  for (TierSide& side : plan.sides) {
    slide(side.full, shifts[side.tier].along(side.side));
    for (Blocker& blocker : side.blockers) slide(blocker.span, shifts[side.tier].along(side.side));
  }
  for (const TierIndex index : plan.tiers.indices()) {
    Box box = plan.tiers[index].box();
    slide(box, shifts[index]);
    plan.tiers[index].rect = box.plan;
    plan.tiers[index].y = box.y;
  }
  return plan;
}

}  // namespace ashlar
